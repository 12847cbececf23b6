package io.hopcount.monitoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.query.redirect.TestLink;
import io.hopcount.testing.Api;
import io.hopcount.testing.Metrics;
import io.hopcount.testing.QueryNode;
import io.hopcount.testing.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetricsIT {
    private static final Pattern METRIC = Pattern.compile("\\b(hopcount|jvm|process|hikaricp|http_server)_\\w+");

    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();

    @ParameterizedTest
    @ValueSource(strings = {"alerts.yml", "grafana/dashboards/hopcount.json"})
    void everyMetricThatIsWatchedIsServed(String file) throws IOException {
        List<String> watched = METRIC.matcher(Files.readString(Path.of("../monitoring", file)))
                .results()
                .map(MatchResult::group)
                .toList();

        assertThat(watched).isNotEmpty().isSubsetOf(Metrics.of(stack).names());
    }

    @Test
    void theClicksOfTwoNodesAddUpFromTheAnswerToTheStatistics() {
        TestLink link = TestLink.create(api, Map.of());
        try (QueryNode other = stack.startQueryNode(Map.of())) {
            awaitCountedThrough(Instant.now());
            Metrics before = Metrics.of(stack);

            for (int visit = 0; visit < 10; visit++) {
                stack.visitor().get(link.path()).expect(302);
                stack.visitor().head(link.path()).expect(302);
                other.visitor().get(link.path()).expect(302);
            }
            other.visitor().get("/" + TestLink.unique("unknown")).expect(404);

            await().untilAsserted(() -> {
                Metrics here = Metrics.of(stack);
                Metrics there = Metrics.of(other);
                for (String stage : List.of("answered", "journalled", "shipped")) {
                    assertThat(clicks(here, stage) - clicks(before, stage))
                            .as(stage)
                            .isEqualTo(20);
                    assertThat(clicks(there, stage)).as(stage).isEqualTo(10);
                }
                assertThat(clicks(there, "dropped")).isZero();
                assertThat(clicks(here, "counted") - clicks(before, "counted")).isEqualTo(30);
            });
        }
    }

    @Test
    void atRestTheOutboxIsEmptyAndItsRelayActive() {
        await().untilAsserted(() -> {
            Metrics metrics = Metrics.of(stack);
            assertThat(metrics.value("hopcount_outbox_size")).isZero();
            assertThat(metrics.value("hopcount_outbox_age_seconds")).isZero();
            assertThat(metrics.value("hopcount_outbox_relay_active")).isOne();
            assertThat(metrics.value("hopcount_redis_available")).isOne();
        });
    }

    private static double clicks(Metrics metrics, String stage) {
        return metrics.value("hopcount_clicks_" + stage + "_total");
    }

    private void awaitCountedThrough(Instant time) {
        await().until(() -> OffsetDateTime.parse(api.get("/stats").expect(200).text("countedThrough"))
                .toInstant()
                .isAfter(time));
    }
}
