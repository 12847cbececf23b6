package io.hopcount.statistics;

import static io.hopcount.statistics.Traffic.column;
import static io.hopcount.statistics.Traffic.counts;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class StatsIT {
    private static Traffic traffic;
    private static UUID link;
    private static UUID night;
    private static UUID evening;

    @BeforeAll
    static void sendClicks() {
        traffic = new Traffic();
        link = traffic.link("autumn");
        night = traffic.link();
        evening = traffic.link();
        traffic.count(List.of(
                traffic.click(night, "2027-01-11T03:00:00Z"),
                traffic.click(evening, "2027-01-11T18:45:00Z"),
                traffic.click(link, "2026-10-25T00:30:00Z"),
                traffic.click(link, "2026-10-25T01:30:00Z"),
                traffic.click(link, "2026-09-01T00:00:00Z")));
    }

    @Test
    void aClickFallsOnTheViewersDay() {
        String days = "&from=2027-01-10&to=2027-01-13&interval=day";
        JsonNode chicago =
                traffic.stats("tz=America/Chicago&link=" + night + days).get("series");
        JsonNode kolkata =
                traffic.stats("tz=Asia/Kolkata&link=" + evening + days).get("series");

        assertThat(column(chicago, "clicks")).containsExactly("1", "0", "0");
        assertThat(column(kolkata, "clicks")).containsExactly("0", "0", "1");
        assertThat(column(kolkata, "start")).endsWith("2027-01-12T00:00:00+05:30");
    }

    @Test
    void theDayThatClocksGoBackHasTwoSecondHours() {
        JsonNode series = traffic.stats("tz=Europe/Berlin&from=2026-10-25&to=2026-10-26&interval=hour")
                .get("series");

        assertThat(series).hasSize(25);
        assertThat(column(series, "start").subList(2, 4))
                .containsExactly("2026-10-25T02:00:00+02:00", "2026-10-25T02:00:00+01:00");
        assertThat(column(series, "clicks")).startsWith("0", "0", "1", "1", "0");
    }

    @Test
    void theDayThatClocksGoForwardHas23Hours() {
        JsonNode series = traffic.stats("tz=America/New_York&from=2026-03-06&to=2026-03-11&interval=day")
                .get("series");

        assertThat(series).hasSize(5);
        assertThat(column(series, "start").subList(2, 4))
                .containsExactly("2026-03-08T00:00:00-05:00", "2026-03-09T00:00:00-04:00");
    }

    @Test
    void aHalfHourShiftOfTheClocksGivesOneLongHour() {
        JsonNode series = traffic.stats("tz=Australia/Lord_Howe&from=2026-04-05&to=2026-04-06&interval=hour")
                .get("series");

        assertThat(column(series, "start"))
                .hasSize(24)
                .contains("2026-04-05T01:00:00+11:00", "2026-04-05T02:00:00+10:30");
    }

    @Test
    void theRangeWidensToQuarterHoursAndItsEndIsExclusive() {
        JsonNode stats = traffic.stats("from=2026-10-25T02:44:00+02:00&to=2026-10-25T01:16:00Z");

        assertThat(stats.get("from").asString()).isEqualTo("2026-10-25T00:30:00Z");
        assertThat(stats.get("to").asString()).isEqualTo("2026-10-25T01:30:00Z");
        assertThat(stats.get("clicks").asLong()).isEqualTo(1);
    }

    @Test
    void aMonthIsComparedWithTheMonthBefore() {
        JsonNode stats = traffic.stats("from=2026-10-01&to=2026-11-01&groupBy=link");

        assertThat(stats.at("/previous/from").asString()).isEqualTo("2026-09-01T00:00:00Z");
        assertThat(stats.at("/previous/clicks").asLong()).isEqualTo(1);
        assertThat(stats.at("/groups/0/link/shortUrl").asString())
                .isEqualTo(traffic.api.get("/links/" + link).text("shortUrl"));
    }

    @Test
    void sparklinesComeInTheOrderAskedFor() {
        JsonNode lines = traffic.api
                .get("/stats/sparklines?from=2026-10-24&to=2026-10-27&interval=day&link=" + night + "," + link)
                .expect(200)
                .json();

        assertThat(lines.at("/items/0/clicks")).hasToString("[0,0,0]");
        assertThat(lines.at("/items/1/clicks")).hasToString("[0,2,0]");
    }

    @Test
    void anotherWorkspaceSeesNothing() {
        Api stranger = Stack.shared().newWorkspace();

        for (String path : List.of("/stats", "/stats/live", "/exports/stats", "/exports/clicks")) {
            stranger.get(path + "?link=" + link).expect(404);
        }
        for (String query : List.of("", "tag=autumn", "domain=localhost", "trigger=link")) {
            JsonNode stats = stranger.get("/stats?groupBy=link,tag,country&" + query)
                    .expect(200)
                    .json();
            assertThat(counts(stats)).containsOnly(0L);
            assertThat(stats.get("breakdowns")).hasToString("{\"link\":[],\"tag\":[],\"country\":[]}");
        }
        String line = "/stats/sparklines?from=2026-10-25&to=2026-10-26&interval=day&link=" + link;
        assertThat(stranger.get(line).json().at("/items/0/clicks")).hasToString("[0]");
        assertThat(stranger.get("/exports/clicks").expect(200).body().lines()).hasSize(1);
    }

    @Test
    void aShareLinkSeesOnlyItsLinkOrTag() {
        for (Map<String, Object> shared : List.<Map<String, Object>>of(Map.of("link", link), Map.of("tag", "autumn"))) {
            String token = traffic.api.post("/shares", shared).expect(201).text("token");
            Api viewer = traffic.api.withKey(null).withHeader("Authorization", "Bearer " + token);

            JsonNode stats = viewer.get("/stats?groupBy=link").expect(200).json();

            assertThat(stats.get("clicks").asLong()).isEqualTo(3);
            assertThat(column(stats.get("groups"), "value")).containsExactly(link.toString());
            for (String path : List.of(
                    "/stats?link=" + night,
                    "/stats?tag=spring",
                    "/stats?groupBy=tag",
                    "/stats/live",
                    "/exports/stats",
                    "/exports/clicks",
                    "/stats/sparklines?link=" + night)) {
                viewer.get(path).expect(403);
            }
        }
    }

    @Test
    void aKeyNeedsTheScope() {
        String key = traffic.api
                .post("/keys", Map.of("name", "links", "scopes", List.of("links:read")))
                .text("key");

        for (String path : List.of(
                "/stats", "/stats/live", "/exports/stats", "/exports/clicks", "/stats/sparklines?link=" + link)) {
            traffic.api.withKey(key).get(path).expect(403);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tz=Mars/Olympus, tz",
        "tz=%2B05:07, tz",
        "from=yesterday, from",
        "from=2026-02-30, from",
        "from=2026-02-02&to=2026-02-01, to",
        "interval=fortnight, interval",
        "from=2000-01-01&interval=hour, interval",
        "groupBy=colour, groupBy",
        "limit=0, limit",
        "limit=many, limit",
        "link=menu, link",
        "utm_source=mail, utm_source",
        "tag=a&tag=b, tag",
    })
    void aBadParameterIsNamed(String query, String field) {
        Answer answer = traffic.api.get("/stats?" + query).expect(400);

        assertThat(answer.text("field")).isEqualTo(field);
    }

    @ParameterizedTest
    @CsvSource({
        "from=0001-01-01&to=2100-01-01&tz=america/chicago, 5",
        "from=2026-10-25&to=2026-10-25, 0",
        "to=2001-01-01, 0",
        "from=2200-01-01, 0",
        "country=&tag=&from=, 5",
        "country=UNKNOWN&browser=Unknown, 5",
    })
    void anOddButClearQueryIsAnswered(String query, long clicks) {
        assertThat(traffic.stats(query + "&groupBy=os,link").get("clicks").asLong())
                .isEqualTo(clicks);
    }
}
