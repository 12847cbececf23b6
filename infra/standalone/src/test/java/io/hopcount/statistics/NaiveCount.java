package io.hopcount.statistics;

import io.hopcount.schemas.click.Click;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The definitions of the three numbers, applied to a list of clicks in their order of arrival. */
final class NaiveCount {
    private final List<Click> clicks;
    private final Set<String> firstVisits = new HashSet<>();

    NaiveCount(List<Click> clicks, Instant arrival) {
        this.clicks = clicks;
        Set<List<Object>> seen = new HashSet<>();
        for (Click click : clicks) {
            boolean late = click.time().isBefore(arrival.minus(Duration.ofDays(7)));
            LocalDate day = LocalDate.ofInstant(click.time(), ZoneOffset.UTC);
            if (!click.bot() && !late && seen.add(List.of(click.linkId(), day, click.visitor()))) {
                firstVisits.add(click.id());
            }
        }
    }

    List<Long> total(Predicate<Click> selected) {
        return by(selected, click -> List.of("")).getOrDefault("", List.of(0L, 0L, 0L));
    }

    /** Clicks, visitors and bots for each key that has any. */
    <K> Map<K, List<Long>> by(Predicate<Click> selected, Function<Click, List<K>> keys) {
        Map<K, List<Long>> sums = new HashMap<>();
        clicks.stream().filter(selected).forEach(click -> {
            for (K key : keys.apply(click)) {
                List<Long> sum = sums.computeIfAbsent(key, absent -> new ArrayList<>(List.of(0L, 0L, 0L)));
                int index = click.bot() ? 2 : 0;
                sum.set(index, sum.get(index) + 1);
                sum.set(1, sum.get(1) + (firstVisits.contains(click.id()) ? 1 : 0));
            }
        });
        return sums;
    }

    static Instant bucket(Instant time, ZoneId zone, String interval) {
        ZonedDateTime local = time.atZone(zone);
        LocalDate date = local.toLocalDate();
        return switch (interval) {
            case "quarterHour" -> Instant.ofEpochSecond(time.getEpochSecond() / 900 * 900);
            case "hour" -> local.truncatedTo(ChronoUnit.HOURS).toInstant();
            case "day" -> date.atStartOfDay(zone).toInstant();
            case "week" -> date.with(DayOfWeek.MONDAY).atStartOfDay(zone).toInstant();
            default -> date.withDayOfMonth(1).atStartOfDay(zone).toInstant();
        };
    }
}
