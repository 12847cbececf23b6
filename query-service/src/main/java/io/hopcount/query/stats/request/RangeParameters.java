package io.hopcount.query.stats.request;

import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.click.Quarters;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A time range, which widens to whole quarter hours. An end that is left out is open.
 *
 * @param from an RFC 3339 time, or a date or local time in tz
 * @param to like from; exclusive, so a date stands for the midnight that starts it
 * @param tz an IANA time zone; UTC if left out
 */
public record RangeParameters(
        @Nullable String from,
        @Nullable String to,
        @Nullable String tz) {
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("uuuu-MM-dd")
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalStart()
            .appendOffsetId()
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    /** Ends in quarter hours. */
    public record Asked(OptionalInt from, OptionalInt to, ZoneId zone) {}

    public Asked parse() {
        ZoneId zone = zone();
        Instant start = time("from", from, zone);
        Instant end = time("to", to, zone);
        if (start != null && end != null && start.isAfter(end)) {
            throw ApiProblem.invalid("to", "to must not be before from.");
        }
        return new Asked(quarter(start, Quarters::floor), quarter(end, Quarters::ceiling), zone);
    }

    private ZoneId zone() {
        if (tz == null || tz.isBlank()) {
            return ZoneId.of("UTC");
        }
        try {
            // An unencoded + arrives as a space.
            ZoneId zone = ZoneId.of(tz.replace(' ', '+'));
            ZoneOffset offset = zone.getRules().getOffset(Instant.now());
            if (offset.getTotalSeconds() % Quarters.SECONDS != 0) {
                throw ApiProblem.invalid("tz", "tz must differ from UTC by whole quarter hours.");
            }
            return zone;
        } catch (DateTimeException e) {
            return ZoneId.getAvailableZoneIds().stream()
                    .filter(tz::equalsIgnoreCase)
                    .findAny()
                    .map(ZoneId::of)
                    .orElseThrow(
                            () -> ApiProblem.invalid("tz", "tz must be an IANA time zone, such as Europe/Berlin."));
        }
    }

    private static @Nullable Instant time(String field, @Nullable String text, ZoneId zone) {
        if (text == null || text.isBlank()) {
            return null;
        }
        try {
            String mended = text.strip().replaceFirst("^(.{10}) ", "$1T").replace(' ', '+');
            TemporalAccessor parsed =
                    TIME.parseBest(mended, OffsetDateTime::from, LocalDateTime::from, LocalDate::from);
            if (parsed instanceof OffsetDateTime time) {
                return time.toInstant();
            }
            return parsed instanceof LocalDateTime local
                    ? local.atZone(zone).toInstant()
                    : ((LocalDate) parsed).atStartOfDay(zone).toInstant();
        } catch (DateTimeException e) {
            throw ApiProblem.invalid(
                    field, field + " must be a time such as 2027-01-31T09:00:00Z, or a date such as 2027-01-31.");
        }
    }

    private static OptionalInt quarter(@Nullable Instant time, ToIntFunction<Instant> rounding) {
        if (time == null) {
            return OptionalInt.empty();
        }
        Instant covered =
                time.isBefore(Instant.EPOCH) ? Instant.EPOCH : time.isAfter(Quarters.END) ? Quarters.END : time;
        return OptionalInt.of(rounding.applyAsInt(covered));
    }
}
