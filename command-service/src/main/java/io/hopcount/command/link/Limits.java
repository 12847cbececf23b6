package io.hopcount.command.link;

import io.hopcount.command.destination.Destination;
import io.hopcount.schemas.link.Settings;
import java.util.Locale;

/** What must hold of a whole link, however it got there. */
final class Limits {
    static final int MAX_CODES = 100;
    static final int MAX_TAGS = 50;

    private Limits() {}

    static Settings check(Settings settings) {
        if (settings.startsAt() != null
                && settings.expiresAt() != null
                && !settings.startsAt().isBefore(settings.expiresAt())) {
            throw Refused.invalid("expiresAt", "expiresAt must be later than startsAt.");
        }
        if (settings.tags().size() > MAX_TAGS) {
            throw Refused.invalid("tags", "A link can have at most " + MAX_TAGS + " tags.");
        }
        settings.destinations().forEach((field, url) -> {
            if (Redirects.withUtm(settings, url).length() > Destination.MAX_BYTES) {
                throw Refused.invalid(
                        field,
                        String.format(
                                Locale.ROOT,
                                "With its UTM fields the URL is longer than the limit of %,d bytes.",
                                Destination.MAX_BYTES));
            }
        });
        return settings;
    }
}
