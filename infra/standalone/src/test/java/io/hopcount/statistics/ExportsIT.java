package io.hopcount.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ExportsIT {
    private static Traffic traffic;
    private static UUID tea;

    @BeforeAll
    static void sendClicks() {
        traffic = new Traffic();
        tea = traffic.link("drinks");
        UUID cake = traffic.link();
        Instant time = Instant.parse("2026-05-01T20:00:00Z");
        traffic.count(List.of(
                traffic.click(tea, time, 1, false, Map.of("country", "DE", "utmSource", "=1+1")),
                traffic.click(tea, time, 2, false, Map.of("country", "DE", "utmSource", "=1+1")),
                traffic.click(tea, time.plusSeconds(2 * 86_400), 3, true, Map.of("country", "IN")),
                traffic.click(cake, time, 4, false, Map.of())));
    }

    @Test
    void aSeriesHasItsEmptyBuckets() {
        assertThat(traffic.csv("/exports/stats?from=2026-05-02&to=2026-05-05&tz=Asia/Kolkata&interval=day"))
                .containsExactly(
                        "start,clicks,visitors,bots",
                        "2026-05-02T00:00:00+05:30,3,0,0",
                        "2026-05-03T00:00:00+05:30,0,0,0",
                        "2026-05-04T00:00:00+05:30,0,0,1");
    }

    @Test
    void groupsBecomeColumnsAndFormulasStayText() {
        assertThat(traffic.csv("/exports/stats?groupBy=tag,country,utmSource"))
                .containsExactly(
                        "tag,country,utmSource,clicks,visitors,bots",
                        "drinks,DE,'=1+1,2,0,0",
                        "unknown,unknown,unknown,1,0,0",
                        "drinks,IN,unknown,0,0,1");
    }

    @Test
    void linksAreLabelled() {
        String shortUrl = traffic.api.get("/links/" + tea).text("shortUrl");

        assertThat(traffic.csv("/exports/stats?groupBy=link&interval=month&country=de"))
                .containsExactly(
                        "start,link,shortUrl,title,clicks,visitors,bots",
                        "2026-05-01T00:00:00Z," + tea + "," + shortUrl + ",,2,0,0");
    }

    @Test
    void singleClicksObeyTheSameFilters() {
        assertThat(traffic.csv("/exports/clicks")).hasSize(1 + 4);
        assertThat(traffic.csv("/exports/clicks?tag=drinks")).hasSize(1 + 3);
        assertThat(traffic.csv("/exports/clicks?link=" + tea + "&to=2026-05-02"))
                .hasSize(1 + 2);
        assertThat(traffic.csv("/exports/clicks?from=2026-05-02")).hasSize(1 + 1);
        assertThat(traffic.csv("/exports/clicks?country=DE&tz=Europe/Berlin").subList(1, 3))
                .allSatisfy(row -> assertThat(row).contains(",2026-05-01T22:00:00+02:00,", ",'=1+1,"));
    }
}
