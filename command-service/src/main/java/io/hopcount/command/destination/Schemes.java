package io.hopcount.command.destination;

import io.hopcount.command.destination.ParsedDestination.Refused;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which schemes a link may lead to. */
final class Schemes {
    static final int NO_PORT = -1;

    private static final String SETTING = "HOPCOUNT_ALLOWED_SCHEMES";
    private static final Pattern PREFIX = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]{0,63}+(?=:)");
    private static final Map<String, Integer> WEB_PORTS =
            Map.of("http", 80, "https", 443, "ws", 80, "wss", 443, "ftp", 21);
    private static final Set<String> NEVER = Set.of(
            "javascript",
            "vbscript",
            "livescript",
            "data",
            "blob",
            "file",
            "filesystem",
            "jar",
            "about",
            "view-source",
            "chrome",
            "resource");

    private final Set<String> allowed = new HashSet<>(Set.of("http", "https", "mailto", "tel"));

    Schemes(Collection<String> more) {
        for (String typed : more) {
            if (typed.isBlank()) {
                continue;
            }
            String scheme = of(typed.strip() + ":");
            if (scheme == null || NEVER.contains(scheme)) {
                throw new IllegalArgumentException(
                        SETTING + " holds \"" + typed + "\", which is not a scheme that a link may lead to.");
            }
            allowed.add(scheme);
        }
    }

    /** The scheme that the text starts with, in lower case. */
    static @Nullable String of(String text) {
        var prefix = PREFIX.matcher(text);
        return prefix.lookingAt() ? prefix.group().toLowerCase(Locale.ROOT) : null;
    }

    /** Only the schemes that the URL Standard calls special have one. */
    static int defaultPort(String scheme) {
        return WEB_PORTS.getOrDefault(scheme, NO_PORT);
    }

    boolean allows(String scheme) {
        return allowed.contains(scheme);
    }

    static Refused refusal(String scheme) {
        return new Refused(
                NEVER.contains(scheme)
                        ? "A link can never lead to a " + scheme
                                + ": URL, which could run code or open files on the visitor's device."
                        : "The scheme " + scheme + ": is not allowed. Start a web address with https://, or have"
                                + " the operator add " + scheme + " to " + SETTING + ".");
    }
}
