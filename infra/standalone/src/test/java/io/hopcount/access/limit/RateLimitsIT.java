package io.hopcount.access.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.access.proxy.ClientAddresses;
import io.hopcount.standalone.servers.EmbeddedRedis;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.ServiceNode;
import io.hopcount.testing.Stack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.StringRedisTemplate;

class RateLimitsIT {
    private static final int WRITES_A_MINUTE = 2;
    private static final Stack STACK = Stack.shared();

    private static ServiceNode node;

    private final Limit limit = new Limit("tries " + UUID.randomUUID(), 3, Duration.ofHours(1));

    @BeforeAll
    static void start() {
        node = STACK.startCommandNode(Map.of(
                "hopcount.rate-limit-enabled", "true", "hopcount.rate-limit-writes", String.valueOf(WRITES_A_MINUTE)));
        await().until(node.bean(SharedBuckets.class)::isConnected);
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void aKeyPastItsWritesIsToldHowLongToWaitAndMayStillRead() {
        Api busy = STACK.newWorkspace().at(node);
        for (int i = 0; i < WRITES_A_MINUTE; i++) {
            rename(busy).expect(200);
        }
        Answer refused = rename(busy).expect(429);
        assertThat(refused.text("detail")).isEqualTo("The limit is 2 writes a minute.");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 30);
        busy.get("/me").expect(200);
        rename(STACK.newWorkspace().at(node)).expect(200);
    }

    @Test
    void guessingOneAccountsPasswordStopsWhateverTheAddress() {
        Map<String, String> guess = Map.of("email", UUID.randomUUID() + "@example.com", "password", "a guess");
        List<Integer> statuses = IntStream.range(0, 12)
                .mapToObj(i -> node.api()
                        .withKey(null)
                        .withHeader("X-Forwarded-For", "192.0.2." + i)
                        .post("/auth/sign-in", guess)
                        .status())
                .toList();
        assertThat(statuses.subList(0, 10)).containsOnly(401);
        assertThat(statuses).contains(429);
    }

    @Test
    void nodesShareOneAllowanceAndCanHandItBack() {
        RateLimiter one = limiter();
        RateLimiter two = limiter();
        assertThat(one.tryAcquire(limit, "someone")).isEmpty();
        assertThat(one.tryAcquire(limit, "someone")).isEmpty();
        assertThat(two.tryAcquire(limit, "someone")).isEmpty();
        assertThat(two.tryAcquire(limit, "someone")).isPresent();
        one.release(limit, "someone");
        assertThat(two.tryAcquire(limit, "someone")).isEmpty();
        assertThat(one.tryAcquire(limit, "someone")).isPresent();
    }

    @Test
    void oneIpv6NetworkIsOneClientAndRedisHoldsTooLittleToNameIt() {
        RateLimiter limiter = limiter();
        byte[] address = {0x20, 0x01, 0x0d, (byte) 0xb8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
        for (; address[15] < limit.count(); address[15]++) {
            assertThat(limiter.tryAcquire(limit, address)).isEmpty();
        }
        assertThat(limiter.tryAcquire(limit, address)).isPresent();
        assertThat(STACK.bean(StringRedisTemplate.class).keys("*" + limit.key() + "*"))
                .singleElement()
                .asString()
                .matches(".*:3600:[0-9a-f]{5}");
    }

    @Test
    void withoutRedisANodeCarriesOnFromItsOwnCount() throws Throwable {
        RateLimiter limiter = limiter();
        SharedBuckets shared = node.bean(SharedBuckets.class);
        assertThat(limiter.tryAcquire(limit, "someone")).isEmpty();
        STACK.without(EmbeddedRedis.class, () -> {
            await().until(() -> !shared.isConnected());
            assertThat(limiter.tryAcquire(limit, "someone")).isEmpty();
            assertThat(limiter.tryAcquire(limit, "someone")).isEmpty();
            assertThat(limiter.tryAcquire(limit, "someone")).isPresent();
            rename(STACK.newWorkspace().at(node)).expect(200);
        });
        await().until(() -> shared.take(limit, Subject.named("someone else")).isPresent());
    }

    /** Has a memory of its own, as another node has. */
    private static RateLimiter limiter() {
        await().until(node.bean(SharedBuckets.class)::isConnected);
        return new RateLimiter(
                node.bean(LimitSettings.class), node.bean(SharedBuckets.class), node.bean(ClientAddresses.class));
    }

    private static Answer rename(Api api) {
        return api.patch("/workspace", Map.of("name", "Busy"));
    }
}
