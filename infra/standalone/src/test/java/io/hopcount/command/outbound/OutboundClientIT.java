package io.hopcount.command.outbound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.integrations.Site;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Every name resolves to the test's own server, so even a broken guard could reach nothing else. */
class OutboundClientIT {
    private static final GuardedResolver.Lookup TO_SITE =
            host -> new InetAddress[] {InetAddress.getByAddress(host, new byte[] {127, 0, 0, 1})};

    private final Site site = new Site();
    private final OutboundClient client =
            client(address -> !address.getHostName().equals("inside.test"), Duration.ofSeconds(20));

    private static OutboundClient client(Predicate<InetAddress> permitted, Duration timeout) {
        return new OutboundClient(new GuardedResolver(TO_SITE, permitted), timeout);
    }

    @AfterEach
    void close() {
        client.close();
        site.close();
    }

    @Test
    void byDefaultLoopbackIsRefusedHoweverItIsSpelled() {
        try (var strict = client(new AddressPolicy(List.of()), Duration.ofSeconds(20))) {
            for (String host : List.of("127.0.0.1", "0x7f.1", "2130706433", "[::ffff:127.0.0.1]", "name.test")) {
                assertThat(strict.get("http://" + host + ":" + site.port() + "/", 10)
                                .toString())
                        .contains("no public address");
            }
        }
        assertThat(site.calls("/")).isEmpty();
    }

    @Test
    void everyRedirectIsChecked() {
        site.redirect("/a/first", "second?q=a|b c");
        site.redirect("/a/second?q=a%7Cb%20c", "//inside.test:" + site.port() + "/secret");
        assertThat(client.get(site.url("/a/first"), 10).toString()).contains("no public address");
        assertThat(site.calls("/secret")).isEmpty();

        site.redirect("/loop", "/loop");
        assertThat(client.get(site.url("/loop"), 10).toString()).contains("more than 8 times");
        site.redirect("/app", "shopapp://item");
        assertThat(client.get(site.url("/app"), 10).toString()).contains("Only HTTP");
    }

    @Test
    void aPostFollowsNoRedirect() {
        site.redirect("/hook", "/elsewhere");
        assertThat(((Reply.Answered) client.postJson(site.url("/hook"), Map.of(), "{}", 10)).status())
                .isEqualTo(302);
        assertThat(site.calls("/elsewhere")).isEmpty();
    }

    @Test
    void cookiesAndCredentialsAreNotSentAndConnectionsAreReused() {
        Set<Integer> ports = ConcurrentHashMap.newKeySet();
        site.on("/", exchange -> {
            ports.add(exchange.getRemoteAddress().getPort());
            exchange.getResponseHeaders().add("Set-Cookie", "seen=1");
            exchange.sendResponseHeaders(200, 2);
            exchange.getResponseBody().write(new byte[2]);
        });
        client.get(site.url("/"), 10);
        client.get(site.url("/").replace("//", "//name:word@"), 10);
        assertThat(site.calls("/"))
                .hasSize(2)
                .allSatisfy(call -> assertThat(call.headers()).doesNotContainKeys("cookie", "authorization"));
        assertThat(ports).hasSize(1);
    }

    @Test
    void anEndlessAnswerIsCutBySizeOrByTimeAndItsConnectionClosed() {
        var hungUp = new AtomicInteger();
        site.on("/endless", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try {
                while (true) {
                    exchange.getResponseBody().write('x');
                    exchange.getResponseBody().flush();
                    java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
                }
            } finally {
                hungUp.incrementAndGet();
            }
        });
        assertThat(((Reply.Answered) client.get(site.url("/endless"), 20)).body())
                .hasSize(20);
        try (var hasty = client(address -> true, Duration.ofMillis(700))) {
            assertThat(hasty.get(site.url("/endless"), 1 << 20).toString()).contains("in time");
            await().until(() -> hungUp.get() == site.calls("/endless").size());
        }
    }
}
