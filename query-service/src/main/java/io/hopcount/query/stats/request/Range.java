package io.hopcount.query.stats.request;

import io.hopcount.schemas.click.Quarters;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;

/** Quarter hours from {@code from} up to but without {@code to}, as seen from a time zone. */
public record Range(int from, int to, ZoneId zone) {

    public OffsetDateTime time(int quarter) {
        return OffsetDateTime.ofInstant(Quarters.start(quarter), zone);
    }

    /** The range of the same length just before: in months if this is whole months, and in days if whole days. */
    public Range previous() {
        LocalDate first = date(from);
        LocalDate end = date(to);
        int start = from - (to - from);
        if (startOf(first) == from && startOf(end) == to) {
            ChronoUnit unit =
                    first.getDayOfMonth() == 1 && end.getDayOfMonth() == 1 ? ChronoUnit.MONTHS : ChronoUnit.DAYS;
            start = startOf(first.minus(unit.between(first, end), unit));
        }
        return new Range(Math.max(0, start), from, zone);
    }

    public LocalDate date(int quarter) {
        return time(quarter).toLocalDate();
    }

    public int startOf(LocalDate date) {
        return Quarters.ceiling(date.atStartOfDay(zone).toInstant());
    }
}
