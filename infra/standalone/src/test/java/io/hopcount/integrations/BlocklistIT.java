package io.hopcount.integrations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.store.LinkStore;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import io.hopcount.testing.Visitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class BlocklistIT {
    private final Stack stack = Stack.shared();
    private final Api admin = stack.api();
    private final Api api = stack.newWorkspace();
    private final String host = "bad" + UUID.randomUUID() + ".example";

    private Answer link(Map<String, ?> fields) {
        return api.post("/links", fields).expect(201);
    }

    private void awaitVisits(int status, List<Answer> links) {
        await().untilAsserted(() -> links.forEach(
                link -> assertThat(stack.visitor().get("/" + link.text("code")).status())
                        .as(link.body())
                        .isEqualTo(status)));
    }

    @Test
    void blockingStopsEveryWayToAHostAndUnblockingUndoesIt() {
        String good = "https://example.com/";
        List<Answer> stopped = new ArrayList<>();
        for (String url : List.of(
                "https://" + host,
                "HTTP://WWW." + host.toUpperCase(Locale.ROOT) + ".:8443/x",
                "https://example.com@" + host + "/",
                "https://%62" + host.substring(1) + "/",
                "https://ｂ" + host.substring(1) + "/wide",
                "https:\\\\" + host + "\\x")) {
            stopped.add(link(Map.of("url", url)));
        }
        stopped.add(link(Map.of("url", good, "fallbackUrl", "https://%62" + host.substring(1))));
        stopped.add(link(
                Map.of("url", good, "rules", List.of(Map.of("url", "https://" + host, "countries", List.of("DE"))))));
        stopped.add(link(
                Map.of("url", good, "variants", List.of(Map.of("url", good), Map.of("url", "https://a." + host)))));
        List<Answer> spared = Stream.of(
                        "https://not" + host,
                        "https://" + host + ".example.org",
                        good + "?ref=" + host,
                        "https://" + host + "@example.com/")
                .map(url -> link(Map.of("url", url)))
                .toList();
        awaitVisits(302, stopped);

        assertThat(admin.post("/blocklist", Map.of("host", " HTTPS://" + host + "./page"))
                        .expect(201)
                        .text("host"))
                .isEqualTo(host);
        awaitVisits(410, stopped);
        awaitVisits(302, spared);
        stopped.subList(0, 6)
                .forEach(link -> assertThat(api.post("/links", Map.of("url", link.text("url")))
                                .expect(400)
                                .text("detail"))
                        .contains(host));
        assertThat(admin.get("/blocklist?q=" + host).expect(200).json().get("items"))
                .hasSize(1);

        admin.delete("/blocklist/" + host).expect(204);
        awaitVisits(302, stopped);
        admin.delete("/blocklist/" + host).expect(404);
    }

    @Test
    void aWebhookCannotBeGivenABlockedHost() {
        admin.post("/blocklist", Map.of("host", host)).expect(201);

        var webhook = Map.of("url", "https://" + host + "/hook", "events", List.of("clicks"), "enabled", false);
        assertThat(api.post("/webhooks", webhook).expect(400).text("detail")).contains("blocked");
    }

    @Test
    void anAddressIsBlockedInEverySpelling() {
        List<Answer> links = Stream.of("192.0.2.77", "0xC0.0.2.0x4d", "3221226061", "[::ffff:192.0.2.77]")
                .map(address -> link(Map.of("url", "http://" + address + "/")))
                .toList();
        admin.post("/blocklist", Map.of("host", "192.0.2.77")).expect(201);
        awaitVisits(410, links);
        admin.delete("/blocklist/192.0.2.77").expect(204);
        awaitVisits(302, links);
    }

    @Test
    void whatIsNoHostIsRefused() {
        for (String typed : List.of("com", "a b.example", "a.*.example", "...", "*")) {
            assertThat(admin.post("/blocklist", Map.of("host", typed))
                            .expect(400)
                            .text("field"))
                    .isEqualTo("host");
        }
        assertThat(admin.post("/blocklist", Map.of("host", "*.blockedtld"))
                        .expect(201)
                        .text("host"))
                .isEqualTo("blockedtld");
        admin.delete("/blocklist/blockedtld").expect(204);
    }

    @Test
    void aDomainsOwnRedirectsStopToo() {
        String domain = "go" + UUID.randomUUID() + ".example";
        admin.post(
                        "/domains",
                        Map.of("domain", domain, "rootUrl", "https://" + host, "notFoundUrl", "https://www." + host))
                .expect(201);
        Visitor visitor = stack.visitor().withHost(domain);
        Callable<List<String>> locations = () -> Stream.of("/", "/unknown")
                .map(path -> visitor.get(path).location())
                .filter(Objects::nonNull)
                .toList();
        await().until(locations, found -> found.size() == 2);
        admin.post("/blocklist", Map.of("host", host)).expect(201);
        await().until(locations, List::isEmpty);
        admin.delete("/blocklist/" + host).expect(204);
        await().until(locations, found -> found.size() == 2);
    }

    @Test
    void unblockingSparesWhatIsDownForAnotherReason() {
        Answer byHand = link(Map.of("url", "https://" + host + "/1"));
        Answer twice = link(Map.of("url", "https://sub." + host));
        Answer once = link(Map.of("url", "https://" + host + "/2"));
        admin.post("/blocklist", Map.of("host", host)).expect(201);
        admin.post("/blocklist", Map.of("host", "sub." + host)).expect(201);
        admin.post("/takedowns", Map.of("link", byHand.text("id"), "reason", "Phishing"))
                .expect(201);
        admin.delete("/takedowns/" + once.text("id")).expect(409);
        admin.delete("/blocklist/" + host).expect(204);
        awaitVisits(302, List.of(once));
        awaitVisits(410, List.of(byHand, twice));
    }

    @Test
    void aUrlThatWasCheckedBeforeTheBlockAndStoredAfterItIsTakenDown() {
        admin.post("/blocklist", Map.of("host", host)).expect(201);
        assertThat(state(storePastTheGuard())).isEqualTo("takenDown");
    }

    @Test
    void aBlockWaitsForAWriteInFlightAndThenFindsIt() {
        var block = new CompletableFuture<Answer>();
        UUID id = new TransactionTemplate(stack.bean(PlatformTransactionManager.class)).execute(status -> {
            UUID stored = storePastTheGuard();
            block.completeAsync(() -> admin.post("/blocklist", Map.of("host", host)));
            await().until(() -> stack.jdbc()
                    .sql("select exists (select from pg_locks where locktype = 'advisory' and not granted)")
                    .query(Boolean.class)
                    .single());
            return stored;
        });
        block.join().expect(201);
        await().until(() -> state(id).equals("takenDown"));
    }

    private UUID storePastTheGuard() {
        return stack.bean(LinkStore.class)
                .execute(LinkStore.creation(api.workspaceId(), "test", LinkCommand.Create.plain("", "https://" + host)))
                .orThrow()
                .link()
                .id();
    }

    private String state(UUID id) {
        return api.get("/links/" + id).expect(200).text("state");
    }
}
