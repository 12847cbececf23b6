package io.hopcount.statistics;

import static io.hopcount.statistics.Traffic.counts;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.Dimension;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Random clicks go through the topology and the sink, and random questions must get the answers of a naive count. */
class CountingPropertyIT {
    private static final List<String> ZONES = List.of(
            "UTC",
            "Europe/Berlin",
            "America/New_York",
            "Asia/Kolkata",
            "Asia/Kathmandu",
            "America/St_Johns",
            "Australia/Eucla",
            "America/Santiago");
    private static final List<String> INTERVALS = List.of("quarterHour", "hour", "day", "week", "month");
    private static final Map<UUID, List<String>> TAGS = new HashMap<>();
    private static final List<UUID> LINKS = new ArrayList<>();

    private static Instant now;
    private static Traffic traffic;
    private static NaiveCount naive;

    @BeforeAll
    static void sendClicks() {
        now = Instant.now();
        traffic = new Traffic();
        Random random = new Random(1);
        for (int i = 0; i < 12; i++) {
            List<String> tags = List.of("red", "green", "blue").subList(i % 2, 1 + i % 3);
            LINKS.add(traffic.link(tags.toArray(String[]::new)));
            TAGS.put(LINKS.get(i), tags);
        }
        List<Click> all = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            List<Click> clicks = new ArrayList<>();
            for (int i = 0; i < 2000; i++) {
                clicks.add(click(random, round == 0 && i == 10 ? now.plus(Duration.ofDays(20_000)) : time(random)));
            }
            traffic.count(clicks);
            all.addAll(clicks);
        }
        naive = new NaiveCount(all, now);
    }

    /** Half are in time to be visitors, and half are late by up to 350 days. None is near the line between. */
    private static Instant time(Random random) {
        long hoursAgo = random.nextBoolean() ? random.nextInt(160) : random.nextInt(175, 8400);
        return now.minus(Duration.ofHours(hoursAgo)).minusMillis(random.nextInt(3_600_000));
    }

    private static Click click(Random random, Instant time) {
        Map<String, String> values = new HashMap<>();
        for (Dimension dimension : Dimension.ALL) {
            if (random.nextInt(4) > 0) {
                values.put(dimension.publicName(), value(random, dimension));
            }
        }
        UUID link = LINKS.get(random.nextInt(1 + random.nextInt(LINKS.size())));
        return traffic.click(link, time, random.nextInt(150), random.nextInt(6) == 0, values);
    }

    private static String value(Random random, Dimension dimension) {
        return pick(
                random,
                switch (dimension) {
                    case COUNTRY -> List.of("DE", "IN", "US", "BR");
                    case DEVICE -> List.of("mobile", "desktop");
                    case CHANNEL -> List.of("search", "social", "other");
                    case TRIGGER -> List.of("link", "qr");
                    case LANGUAGE -> List.of("de", "en");
                    default -> List.of("a", "b,c", "d", "e");
                });
    }

    static LongStream seeds() {
        return LongStream.range(0, 120);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyAnswerEqualsANaiveCount(long seed) {
        Random random = new Random(seed * 7919);
        StringBuilder query = new StringBuilder();
        Predicate<Click> chosen = selection(random, query);
        ZoneId zone = ZoneId.of(pick(random, ZONES));
        String interval = pick(random, INTERVALS.subList(seed % 10 == 0 ? 0 : 1, INTERVALS.size()));
        Instant one = time(random);
        Instant two = time(random);
        Instant from = random.nextInt(4) == 0 ? null : one.isBefore(two) ? one : two;
        Instant to = random.nextInt(4) == 0 ? null : one.isBefore(two) ? two : one;
        Dimension dimension = pick(random, Dimension.ALL);
        int limit = pick(random, List.of(2, 100));
        query.append(from == null ? "" : "&from=" + from).append(to == null ? "" : "&to=" + to);
        query.append("&tz=%s&interval=%s&limit=%d&groupBy=%s,link,tag"
                .formatted(zone, interval, limit, dimension.publicName()));

        JsonNode stats = traffic.stats(query.substring(1));

        Predicate<Click> selected = chosen.and(click -> (from == null || quarter(click.time()) >= quarter(from))
                && (to == null || quarter(click.time()) <= quarter(to.minusNanos(1))));
        assertThat(counts(stats)).as(query.toString()).isEqualTo(naive.total(selected));
        assertSeries(stats, selected, zone, interval);
        JsonNode breakdowns = stats.get("breakdowns");
        assertGroups(stats.get("groups"), limit, selected, click -> List.of(dimension.of(click)));
        assertGroups(
                breakdowns.get("link"),
                limit,
                selected,
                click -> List.of(click.linkId().toString()));
        assertGroups(breakdowns.get("tag"), limit, selected, click -> {
            List<String> tags = TAGS.get(click.linkId());
            return tags.isEmpty() ? List.of("unknown") : tags;
        });
        if (from != null) {
            JsonNode previous = stats.get("previous");
            Instant start = instant(previous.get("from"));
            Instant end = instant(stats.get("from"));
            assertSeries(
                    previous,
                    chosen.and(click ->
                            !click.time().isBefore(start) && click.time().isBefore(end)),
                    zone,
                    interval);
        }
    }

    private static Predicate<Click> selection(Random random, StringBuilder query) {
        Predicate<Click> selected = click -> true;
        if (random.nextInt(4) == 0) {
            UUID link = pick(random, LINKS);
            query.append("&link=").append(link);
            selected = click -> click.linkId().equals(link);
        }
        if (random.nextInt(4) == 0) {
            query.append("&tag=green");
            selected = selected.and(click -> TAGS.get(click.linkId()).contains("green"));
        }
        if (random.nextInt(6) == 0) {
            query.append("&domain=localhost");
        }
        int first = random.nextInt(Dimension.ALL.size());
        for (int filters = Math.max(0, random.nextInt(5) - 2); filters > 0; filters--) {
            Dimension dimension = Dimension.ALL.get((first + filters) % Dimension.ALL.size());
            List<String> values = List.of(value(random, dimension), "unknown").subList(0, 1 + random.nextInt(2));
            values.forEach(value -> query.append("&" + dimension.publicName() + "=" + value));
            selected = selected.and(click -> values.contains(dimension.of(click)));
        }
        return selected;
    }

    private static void assertSeries(JsonNode period, Predicate<Click> selected, ZoneId zone, String interval) {
        Map<Instant, List<Long>> filled = new HashMap<>();
        for (JsonNode bucket : period.get("series")) {
            if (!counts(bucket).equals(List.of(0L, 0L, 0L))) {
                filled.put(instant(bucket.get("start")), counts(bucket));
            }
        }
        assertThat(filled)
                .isEqualTo(naive.by(selected, click -> List.of(NaiveCount.bucket(click.time(), zone, interval))));
        assertThat(counts(period)).isEqualTo(naive.total(selected));
    }

    /** Each listed group is exact, none that is left out has more clicks, and "other" is all that is left out. */
    private static void assertGroups(
            JsonNode groups, int limit, Predicate<Click> selected, Function<Click, List<String>> keys) {
        Map<String, List<Long>> rest = naive.by(selected, keys);
        List<Long> other = List.of(0L, 0L, 0L);
        List<Long> listedClicks = new ArrayList<>();
        for (JsonNode group : groups) {
            String value = group.get("value").asString();
            if (value.equals("other")) {
                other = counts(group);
            } else {
                assertThat(counts(group)).as(value).isEqualTo(rest.remove(value));
                listedClicks.add(counts(group).get(0));
            }
        }
        for (int i = 0; i < 3; i++) {
            int column = i;
            assertThat(other.get(i))
                    .isEqualTo(rest.values().stream()
                            .mapToLong(sum -> sum.get(column))
                            .sum());
        }
        rest.remove("other");
        assertThat(rest).doesNotContainKey("unknown");
        assertThat(listedClicks).isSortedAccordingTo(Comparator.reverseOrder()).hasSizeLessThanOrEqualTo(limit + 1);
        rest.values().forEach(sum -> assertThat(sum.get(0)).isLessThanOrEqualTo(listedClicks.get(limit - 1)));
    }

    private static long quarter(Instant time) {
        return time.getEpochSecond() / 900;
    }

    private static Instant instant(JsonNode time) {
        return OffsetDateTime.parse(time.asString()).toInstant();
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
