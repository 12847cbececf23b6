package io.hopcount.statistics;

import static io.hopcount.statistics.Traffic.column;
import static io.hopcount.statistics.Traffic.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.analytics.counting.CountingStreams;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.CountingTopics;
import io.hopcount.testing.Stack;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CountingIT {
    private final Stack stack = Stack.shared();
    private final Traffic traffic = new Traffic();
    private final Instant now = Instant.now();

    @Test
    void aRedirectIsCountedByTheTimeThatCountedThroughPassesIt() {
        UUID link = traffic.link();
        String code = traffic.api.get("/links/" + link).text("code");
        stack.visitor().get("/" + code).expect(302);
        stack.visitor().head("/" + code).expect(302);

        traffic.awaitCountedThroughNow();

        assertThat(counts(traffic.stats("link=" + link))).containsExactly(1L, 1L, 1L);
        assertThat(counts(Json.MAPPER.readTree(lastTotals(link)))).containsExactly(1L, 1L, 1L);
        for (String view : List.of("clicks", "link_quarter_hours", "link_totals")) {
            assertThat(number(
                            "select sum(clicks + bots) from reporting." + view
                                    + " join reporting.links using (link_id) where link_id = ?",
                            link))
                    .isEqualTo(2);
        }
    }

    @Test
    void visitorsAndTotalsSurviveARestartOfTheTopology() {
        UUID link = traffic.link();
        traffic.count(visitors(link, 300));

        CountingStreams streams = stack.bean(CountingStreams.class);
        streams.stop();
        streams.start();
        traffic.count(visitors(link, 400));

        assertThat(counts(traffic.stats(""))).containsExactly(700L, 400L, 0L);
        assertThat(counts(Json.MAPPER.readTree(lastTotals(link)))).containsExactly(700L, 400L, 0L);
    }

    @Test
    void endlessValuesGiveABoundedNumberOfRows() {
        UUID link = traffic.link();

        traffic.count(IntStream.range(0, 5000)
                .mapToObj(i -> traffic.click(link, now, i, false, Map.of("country", "DE", "referrer", i + ".example")))
                .toList());

        assertThat(number("select count(*) from analytics.cells where link_id = ?", link))
                .isEqualTo(1001);
        JsonNode stats = traffic.stats("groupBy=country&referrer=other");
        assertThat(counts(stats)).containsExactly(4000L, 4000L, 0L);
        assertThat(column(stats.get("groups"), "value")).containsExactly("DE");
    }

    @Test
    void textThatPostgresRefusesDoesNotStopCounting() {
        UUID link = traffic.link();

        traffic.count(List.of("a\0b", "{\"x\\\",}", "NULL", "y".repeat(5000)).stream()
                .map(text -> traffic.click(link, now, 1, false, Map.of("utmCampaign", text)))
                .toList());

        assertThat(column(traffic.stats("groupBy=utmCampaign").get("groups"), "value"))
                .containsExactlyInAnyOrder("a\uFFFDb", "{\"x\\\",}", "NULL", "y".repeat(200));
    }

    @Test
    void aPurgeErasesALinksStatisticsAndTheClicksThatFollowIt() {
        UUID purged = traffic.link();
        UUID kept = traffic.link();
        traffic.count(List.of(
                traffic.click(purged, now, 1, false, Map.of("utmCampaign", "secret")),
                traffic.click(purged, now, 2, true, Map.of()),
                traffic.click(purged, "2026-01-01T00:00:00Z"),
                traffic.click(kept, now, 1, false, Map.of())));

        traffic.api.delete("/links/" + purged).expect(204);
        assertThat(traffic.api.post("/links/" + purged + "/purge", null).status())
                .isBetween(200, 204);
        await().until(() -> traffic.stats("").get("clicks").asLong() == 1);
        traffic.send(visitors(purged, 3));
        traffic.awaitCountedThroughNow();

        JsonNode stats = traffic.stats("groupBy=utmCampaign,link");
        assertThat(counts(stats)).containsExactly(1L, 1L, 0L);
        assertThat(column(stats.get("groups"), "value")).containsExactly("unknown");
        assertThat(counts(stats.at("/groups/0"))).containsExactly(1L, 1L, 0L);
        assertThat(column(stats.at("/breakdowns/link"), "value")).containsExactly(kept.toString());
        assertThat(number(
                        "select count(*) from analytics.combinations where workspace_id = ?",
                        traffic.api.workspaceId()))
                .isEqualTo(1);
        assertThat(lastTotals(purged)).isNull();
        assertThat(traffic.csv("/exports/clicks")).hasSize(1 + 1);
    }

    private List<Click> visitors(UUID link, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> traffic.click(link, now, i, false, Map.of()))
                .toList();
    }

    private long number(String sql, UUID parameter) {
        return stack.jdbc().sql(sql).param(parameter).query(Long.class).single();
    }

    private String lastTotals(UUID link) {
        return stack.records(CountingTopics.LINK_TOTALS).stream()
                .filter(record -> record.key().equals(link.toString()))
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .value();
    }
}
