package io.hopcount.faults;

import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Locale;

/** Lines on the console, with the time in UTC, as in the logs. */
final class Progress {

    private Progress() {}

    @SuppressWarnings("AnnotateFormatMethod")
    static void say(String format, Object... arguments) {
        System.out.printf(
                Locale.ROOT, "%tT %s%n", LocalTime.now(ZoneOffset.UTC), String.format(Locale.ROOT, format, arguments));
    }
}
