package io.hopcount.command.imports.row;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates as exports and spreadsheets write them. A date without a time is the start of that day.
 *
 * @param order for dates that could be read either way; without it, one with dots has the day first
 * @param zone for times that name none
 */
public record Dates(@Nullable DateOrder order, ZoneId zone) {
    static final Pattern YEAR_LAST = Pattern.compile(
            "(?<first>\\d\\d?)(?<separator>[-/.]) ?(?<second>\\d\\d?)\\k<separator> ?(?<year>\\d{4}|\\d\\d)(?!\\d)");

    private static final int MAX_LENGTH = 80;
    private static final Pattern WEEKDAY = Pattern.compile("^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[,. ]+");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(?<year>\\d{4})[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)");
    private static final Pattern COMPACT = Pattern.compile("(?<year>\\d{4})(?<month>\\d\\d)(?<day>\\d\\d)(?!\\d)");
    private static final Pattern DAY_THEN_NAME =
            Pattern.compile("(?<day>\\d\\d?)(?:st|nd|rd|th)?[-/. ]*(?<month>[a-z]{3,9})[-/., ]*(?<year>\\d{4}|\\d\\d)");
    private static final Pattern NAME_THEN_DAY =
            Pattern.compile("(?<month>[a-z]{3,9})[-/. ]+(?<day>\\d\\d?)(?:st|nd|rd|th)?[-/, ]+(?<year>\\d{4}|\\d\\d)");
    private static final Pattern TIME = Pattern.compile("(?:t|,? (?:at )?)(?<hour>\\d\\d?)[:.]?(?<minute>\\d\\d)"
            + "(?:[:.]?(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)? ?(?<half>[ap])?(?:\\.?m\\.?)? ?"
            + "(?<utc>z|utc|gmt)? ?(?<offset>[+-]\\d\\d?(?::?\\d\\d)?)?(?: utc| \\(.*\\))?");
    private static final Pattern SPREADSHEET_DAYS = Pattern.compile("\\d{5}(?:[.,]\\d+)?");
    private static final Pattern UNIX_TIME = Pattern.compile("\\d{10}(?:\\d{3})?");
    private static final LocalDate SPREADSHEET_DAY_ZERO = LocalDate.of(1899, 12, 30);

    Instant read(String cell) {
        try {
            return parse(tidy(cell));
        } catch (DateTimeException e) {
            throw new BadCell(cell, "a date like 2025-03-04 or 2025-03-04T17:20:00Z");
        }
    }

    static String tidy(String cell) {
        if (cell.isEmpty() || cell.length() > MAX_LENGTH) {
            return "";
        }
        String text = StringUtils.normalizeSpace(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                .toLowerCase(Locale.ROOT);
        return WEEKDAY.matcher(text).replaceFirst("");
    }

    private Instant parse(String text) {
        for (Pattern spelling : List.of(YEAR_FIRST, COMPACT, DAY_THEN_NAME, NAME_THEN_DAY)) {
            Matcher date = spelling.matcher(text);
            if (date.lookingAt()) {
                LocalDate day = LocalDate.of(year(date), month(date.group("month")), number(date, "day"));
                return withTime(day, text.substring(date.end()));
            }
        }
        Matcher date = YEAR_LAST.matcher(text);
        if (date.lookingAt()) {
            int first = number(date, "first");
            int second = number(date, "second");
            boolean monthFirst = order == null ? second > 12 : order == DateOrder.mdy;
            LocalDate day = LocalDate.of(year(date), monthFirst ? first : second, monthFirst ? second : first);
            return withTime(day, text.substring(date.end()));
        }
        if (SPREADSHEET_DAYS.matcher(text).matches()) {
            long seconds = Math.round(Double.parseDouble(text.replace(',', '.')) * 86_400);
            return SPREADSHEET_DAY_ZERO
                    .atStartOfDay()
                    .plusSeconds(seconds)
                    .atZone(zone)
                    .toInstant();
        }
        if (UNIX_TIME.matcher(text).matches()) {
            return Instant.ofEpochMilli(Long.parseLong(StringUtils.rightPad(text, 13, '0')));
        }
        throw new DateTimeException("No known spelling");
    }

    private Instant withTime(LocalDate day, String text) {
        if (text.isEmpty()) {
            return day.atStartOfDay(zone).toInstant();
        }
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            throw new DateTimeException("No known spelling of a time");
        }
        int hour = number(time, "hour");
        if (time.group("half") != null) {
            hour = hour % 12 + (time.group("half").equals("p") ? 12 : 0);
        }
        int nanos = Integer.parseInt(StringUtils.rightPad(Objects.toString(time.group("fraction"), ""), 9, '0'));
        ZoneId named = time.group("utc") == null ? zone : ZoneOffset.UTC;
        return day.atTime(LocalTime.of(hour, number(time, "minute"), number(time, "second"), nanos))
                .atZone(time.group("offset") == null ? named : ZoneOffset.of(time.group("offset")))
                .toInstant();
    }

    private static int number(Matcher match, String group) {
        return Integer.parseInt(Objects.toString(match.group(group), "0"));
    }

    private static int year(Matcher date) {
        return number(date, "year") + (date.group("year").length() == 2 ? 2000 : 0);
    }

    private static int month(String text) {
        if (Character.isDigit(text.charAt(0))) {
            return Integer.parseInt(text);
        }
        for (Month month : Month.values()) {
            if (month.name().regionMatches(true, 0, text, 0, text.length())) {
                return month.getValue();
            }
        }
        throw new DateTimeException("No English month");
    }
}
