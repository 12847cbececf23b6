package io.hopcount.command.destination;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.util.ICUInputTooLongException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriComponentsBuilder.ParserType;

/** Host names as browsers read them. Nothing here asks DNS. */
public final class HostNames {
    private static final Pattern ENCODED_LABEL = Pattern.compile("\\bxn--[a-z0-9-]{1,59}");
    private static final String FORBIDDEN = " #/:<>?@[\\]^|";
    private static final Pattern NUMBER = Pattern.compile("\\d++|0x\\p{XDigit}*+");
    private static final Pattern BRACKETED = Pattern.compile("\\[[\\p{XDigit}:.]++]");

    private HostNames() {}

    /** The text, with each encoded label of a host name as people write it. */
    public static String readableIn(String text) {
        return ENCODED_LABEL
                .matcher(text)
                .replaceAll(label -> Matcher.quoteReplacement(IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_UNICODE)
                        .labelToUnicode(label.group(), new StringBuilder(), new IDNA.Info())
                        .toString()));
    }

    /**
     * The host that a browser would go to: a lower-case ASCII name (UTS 46, so {@code faß.example} is not
     * {@code fass.example}) or an address in its canonical form. Null when a browser would refuse it.
     */
    public static @Nullable String toAscii(String host) {
        if (host.startsWith("[")) {
            return BRACKETED.matcher(host).matches() ? ipv6(host) : null;
        }
        String name = host.indexOf('%') < 0 ? host : percentDecoded(host);
        if (name != null) {
            name = UrlText.isPrintableAscii(name) ? name.toLowerCase(Locale.ROOT) : International.toAscii(name);
        }
        if (name == null || name.isEmpty() || !UrlText.isPrintableAscii(name) || holdsAny(name, FORBIDDEN + "%")) {
            return null;
        }
        return endsInNumber(name) ? ipv4(name) : name;
    }

    /** The host of an app's own scheme, which browsers pass on without looking it up. */
    static @Nullable String opaque(String host) {
        if (host.startsWith("[")) {
            return toAscii(host);
        }
        return holdsAny(host, FORBIDDEN) ? null : UrlText.encode(host).toLowerCase(Locale.ROOT);
    }

    /** Such a name must be an IPv4 address, in any of its spellings. */
    static boolean endsInNumber(String name) {
        int end = name.endsWith(".") ? name.length() - 1 : name.length();
        int start = name.lastIndexOf('.', end - 1) + 1;
        return NUMBER.matcher(name).region(start, end).matches();
    }

    private static boolean holdsAny(String text, String characters) {
        return UrlText.indexOfAny(text, characters, 0) < text.length();
    }

    private static @Nullable String percentDecoded(String host) {
        try {
            return URLDecoder.decode(host.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException brokenEscape) {
            return null;
        }
    }

    /** Up to four decimal, octal or hex parts; the last fills the remaining bytes. Spring's parser overflows here. */
    private static @Nullable String ipv4(String name) {
        String[] parts = (name.endsWith(".") ? name.substring(0, name.length() - 1) : name).split("\\.", -1);
        if (parts.length > 4) {
            return null;
        }
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            int bits = i < parts.length - 1 ? 8 : 8 * (4 - i);
            long part = number(parts[i]);
            if (part < 0 || part >> bits != 0) {
                return null;
            }
            address = (address << bits) | part;
        }
        return (address >> 24) + "." + ((address >> 16) & 255) + "." + ((address >> 8) & 255) + "." + (address & 255);
    }

    /** Negative when the text is none. */
    private static long number(String text) {
        try {
            return NUMBER.matcher(text).matches() ? Long.decode(text.equals("0x") ? "0" : text) : -1;
        } catch (NumberFormatException tooLargeOrNotOctal) {
            return -1;
        }
    }

    private static @Nullable String ipv6(String literal) {
        try {
            return UriComponentsBuilder.fromUriString("http://" + literal + "/", ParserType.WHAT_WG)
                    .build()
                    .getHost();
        } catch (IllegalArgumentException notAnAddress) {
            return null;
        }
    }

    /** A class of its own, so that ICU's tables are loaded only once a name needs them. */
    private static final class International {
        private static final IDNA UTS_46 =
                IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);
        private static final Set<IDNA.Error> IGNORED_BY_BROWSERS = EnumSet.of(
                IDNA.Error.EMPTY_LABEL,
                IDNA.Error.LABEL_TOO_LONG,
                IDNA.Error.DOMAIN_NAME_TOO_LONG,
                IDNA.Error.LEADING_HYPHEN,
                IDNA.Error.TRAILING_HYPHEN,
                IDNA.Error.HYPHEN_3_4);

        static @Nullable String toAscii(String name) {
            var info = new IDNA.Info();
            try {
                String ascii =
                        UTS_46.nameToASCII(name, new StringBuilder(), info).toString();
                return IGNORED_BY_BROWSERS.containsAll(info.getErrors()) ? ascii : null;
            } catch (ICUInputTooLongException tooLong) {
                return null;
            }
        }
    }
}
