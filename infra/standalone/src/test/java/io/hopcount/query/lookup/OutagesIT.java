package io.hopcount.query.lookup;

import static io.hopcount.query.redirect.TestLink.URL;
import static io.hopcount.query.redirect.TestLink.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.query.redirect.TestLink;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import io.hopcount.standalone.servers.EmbeddedKafka;
import io.hopcount.standalone.servers.EmbeddedPostgres;
import io.hopcount.standalone.servers.EmbeddedRedis;
import io.hopcount.testing.Api;
import io.hopcount.testing.Metrics;
import io.hopcount.testing.QueryNode;
import io.hopcount.testing.Stack;
import io.hopcount.testing.Visitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.util.unit.DataSize;

class OutagesIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final Visitor visitor = stack.visitor();

    @Test
    void aDeletionReachesTwoWarmNodesThroughTheFeed() {
        TestLink link = TestLink.create(api, Map.of());
        try (QueryNode other = stack.startQueryNode(Map.of())) {
            other.awaitReady();
            await().until(() -> other.bean(Freshness.class).isFeedLive(System.nanoTime()));
            List<Visitor> both = List.of(visitor, other.visitor());
            both.forEach(node -> node.get(link.path()).expect(302));

            api.delete("/links/" + link.id()).expect(204);
            both.forEach(node -> await().until(() -> node.get(link.path()).status() == 410));
        }
    }

    @Test
    void withoutKafkaLinksAreMadeFollowedAndDisabledAndTheirClicksArriveLater() throws Throwable {
        TestLink warm = TestLink.create(api, Map.of());
        TestLink clicked = TestLink.create(api, Map.of());
        TestLink former = TestLink.create(api, Map.of("code", unique("menu")));
        api.delete("/links/" + former.id()).expect(204);
        visitor.get(warm.path()).expect(302);

        stack.without(EmbeddedKafka.class, () -> {
            visitor.get(TestLink.create(api, Map.of()).path()).expect(302);
            for (int visit = 0; visit < 25; visit++) {
                visitor.get(clicked.path()).expect(302);
            }
            visitor.get(former.path()).expect(410);
            TestLink.create(api, Map.of("code", former.code()));
            await().until(() -> visitor.get(former.path()).status() == 302);
            warm.edit(Map.of("enabled", false));
            await().until(() -> visitor.get(warm.path()).status() == 410);
            await().untilAsserted(() -> {
                Metrics metrics = Metrics.of(stack);
                assertThat(metrics.value("hopcount_outbox_size")).isGreaterThanOrEqualTo(3);
                assertThat(metrics.value("hopcount_outbox_age_seconds")).isPositive();
                assertThat(metrics.value("hopcount_clicks_journalled_total")).isPositive();
            });
        });
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(clicked.by("trigger", "clicks")).isNotEmpty());
        clicked.awaitCounted(25, 1, 0);
    }

    @Test
    void withoutRedisEveryLinkWorksAndEditsTakeEffect() throws Throwable {
        stack.without(EmbeddedRedis.class, () -> {
            TestLink link = TestLink.create(api, Map.of());
            visitor.get(link.path()).expect(302);
            link.edit(Map.of("url", URL + "/new"));
            await().until(() -> visitor.get(link.path()).location().equals(URL + "/new"));
            stack.awaitReady();
            await().until(() -> Metrics.of(stack).value("hopcount_redis_available") == 0);
        });
    }

    @Test
    void withoutPostgresCachedLinksWorkAndTheRestGet503() throws Throwable {
        TestLink inMemory = TestLink.create(api, Map.of());
        String inRedis = codeOnlyInRedis();
        TestLink limited = TestLink.create(api, Map.of("maxClicks", 5));
        visitor.get(inMemory.path()).expect(302);
        visitor.get(limited.path()).expect(302);

        stack.without(EmbeddedPostgres.class, () -> {
            visitor.get(inMemory.path()).expect(302);
            await().until(() -> visitor.get("/" + inRedis).status() == 302);
            visitor.get(inMemory.path() + "-").expect(503);
            visitor.get("/" + unique("unseen")).expect(503);
            visitor.get(limited.path()).expect(503);
            assertThat(Metrics.of(stack).value("hopcount_lookups_total{source=\"none\"}"))
                    .isPositive();
        });
        inMemory.awaitCounted(2, 1, 0);
    }

    /** A link that is made while Redis is coming back from another test is rightly not in it, so this may take several. */
    private String codeOnlyInRedis() {
        List<CodeKey> made = new ArrayList<>();
        Map<CodeKey, CodeEntry> projected = await().until(
                        () -> {
                            made.add(CodeKey.of(
                                    "",
                                    TestLink.create(api, Map.of("code", unique("projected")))
                                            .code()));
                            return stack.bean(RedisCodes.class).read(made);
                        },
                        found -> !found.isEmpty());
        return projected.keySet().iterator().next().folded();
    }

    @Test
    void redisKeepsTheLatestVersionAndIsNotBelievedWhenItHasMissedChanges() {
        RedisCodes redis = new RedisCodes(
                stack.bean(ReactiveStringRedisTemplate.class),
                stack.bean(RedisLine.class),
                new LookupSettings(DataSize.ofMegabytes(1), Duration.ofMinutes(5)));
        redis.use(unique("test"), 0);
        CodeKey key = CodeKey.of("", "menu");
        CodeEntry nine = new CodeEntry(key, 9, List.of());
        CodeEntry ten = new CodeEntry(key, 10, List.of());

        // A call that times out counts as an outage, so each step is repeated until Redis has answered it.
        await().untilAsserted(() -> {
            assertThat(redis.project(List.of(ten), 0, 1)).isPresent();
            assertThat(redis.project(List.of(nine), 1, 2)).hasValue(2);
            assertThat(redis.read(List.of(key))).containsEntry(key, ten);
        });
        redis.require(6);
        await().untilAsserted(() -> assertThat(redis.project(List.of(), 5, 6)).hasValue(2));
        assertThat(redis.read(List.of(key))).isEmpty();
        await().untilAsserted(() -> {
            assertThat(redis.project(List.of(), 2, 6)).hasValue(6);
            assertThat(redis.read(List.of(key))).containsEntry(key, ten);
        });
    }
}
