package io.hopcount.query.stats.request;

import com.fasterxml.jackson.annotation.JsonValue;
import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.click.Quarters;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The width of a series' buckets, on the clock and calendar of a time zone. Weeks start on Monday. */
public enum Interval {
    QUARTER_HOUR("quarterHour", 24),
    HOUR("hour", 3 * Quarters.PER_DAY),
    DAY("day", 400 * Quarters.PER_DAY),
    WEEK("week", 1500 * Quarters.PER_DAY),
    MONTH("month", Integer.MAX_VALUE);

    private final String publicName;
    private final int suitsQuarters;

    Interval(String publicName, int suitsQuarters) {
        this.publicName = publicName;
        this.suitsQuarters = suitsQuarters;
    }

    @JsonValue
    public String publicName() {
        return publicName;
    }

    public static Optional<Interval> parse(@Nullable String text) {
        if (text == null || text.isBlank()) {
            return Optional.empty();
        }
        return Optional.of(
                switch (text.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
                    case "quarterhour", "15m", "15min" -> QUARTER_HOUR;
                    case "hour" -> HOUR;
                    case "day" -> DAY;
                    case "week" -> WEEK;
                    case "month" -> MONTH;
                    default ->
                        throw ApiProblem.invalid("interval", "interval must be quarterHour, hour, day, week or month.");
                });
    }

    /** One that gives a readable chart of this many quarter hours. */
    public static Interval suiting(int quarters) {
        for (Interval interval : values()) {
            if (quarters <= interval.suitsQuarters) {
                return interval;
            }
        }
        return MONTH;
    }

    /** The start of each bucket that overlaps the range. The first may lie before the range. */
    public int[] starts(Range range, int maxBuckets) {
        int[] starts = range.from() >= range.to()
                ? new int[0]
                : IntStream.iterate(
                                startOf(range, range.from()), start -> start < range.to(), start -> next(range, start))
                        .limit(maxBuckets + 1L)
                        .toArray();
        if (starts.length > maxBuckets) {
            throw ApiProblem.invalid(
                    "interval",
                    "A series has at most %,d buckets. Choose a longer interval or a shorter range."
                            .formatted(maxBuckets));
        }
        return starts;
    }

    /** The start of the bucket that holds this quarter hour. */
    public int startOf(Range range, int quarter) {
        return switch (this) {
            case QUARTER_HOUR -> quarter;
            case HOUR -> nearestHour(range, quarter, -1);
            case DAY -> range.startOf(range.date(quarter));
            case WEEK -> range.startOf(range.date(quarter).with(DayOfWeek.MONDAY));
            case MONTH -> range.startOf(range.date(quarter).withDayOfMonth(1));
        };
    }

    private int next(Range range, int start) {
        LocalDate date = range.date(start);
        return switch (this) {
            case QUARTER_HOUR -> start + 1;
            case HOUR -> nearestHour(range, start + 1, 1);
            case DAY -> range.startOf(date.plusDays(1));
            case WEEK -> range.startOf(date.with(DayOfWeek.MONDAY).plusWeeks(1));
            case MONTH -> range.startOf(date.withDayOfMonth(1).plusMonths(1));
        };
    }

    /** Steps through quarter hours, since some zones shift their clocks by half an hour. */
    private static int nearestHour(Range range, int from, int step) {
        int quarter = from;
        while (range.time(quarter).getMinute() >= 15) {
            quarter += step;
        }
        return quarter;
    }
}
