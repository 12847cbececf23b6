package io.hopcount.command.destination;

import io.hopcount.command.destination.ParsedDestination.Refused;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a URL as a browser does (the WHATWG URL Standard), but keeps its bytes where a browser would normalise them.
 * Safe for concurrent use.
 */
public final class Destinations {
    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?is)(?:localhost|[^:.]*+\\.[^:]*+):\\d++(?:[/?#].*)?");
    private static final Pattern DOTTED_NAME = Pattern.compile("(?s)[^.]++\\.[^.].*|localhost|\\[.*");
    private static final Refused NOT_A_URL =
            new Refused("This is not a web address. Write one like https://example.com/page.");
    private static final Refused TOO_LONG = new Refused(String.format(
            Locale.ROOT, "The URL is longer than the limit of %,d bytes once encoded.", Destination.MAX_BYTES));

    private final Schemes schemes;

    /** @param moreSchemes accepted beside http, https, mailto and tel */
    public Destinations(Collection<String> moreSchemes) {
        this.schemes = new Schemes(moreSchemes);
    }

    public ParsedDestination parse(String typed) {
        String text = UrlText.trim(typed);
        Refused unreadable = checkCharacters(text);
        if (unreadable != null) {
            return unreadable;
        }
        String scheme = Schemes.of(text);
        if (scheme != null && schemes.allows(scheme)) {
            return Schemes.defaultPort(scheme) == Schemes.NO_PORT ? appUrl(text, scheme) : webUrl(text, scheme);
        }
        // By its grammar alone, example.org:8080/menu has the scheme "example.org".
        return scheme == null || HOST_AND_PORT.matcher(text).matches() ? withoutScheme(text) : Schemes.refusal(scheme);
    }

    private static @Nullable Refused checkCharacters(String text) {
        if (text.isEmpty()) {
            return new Refused("The URL is empty.");
        }
        if (text.length() > Destination.MAX_BYTES) {
            return TOO_LONG;
        }
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (c == '\n' || c == '\r') {
                return new Refused("The URL has a line break inside it.");
            }
            if (c < ' ' || c == 0x7f || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
                return new Refused(String.format("The URL has the unprintable character U+%04X inside it.", c));
            }
            i += Character.charCount(c);
        }
        return null;
    }

    /** Stricter than with a scheme, or any word, number, path or email address would pass for a host. */
    private static ParsedDestination withoutScheme(String text) {
        String rest = text.startsWith("//") ? text.substring(2) : text;
        String authority = rest.substring(0, UrlText.indexOfAny(rest, "/\\?#", 0));
        if (authority.contains("@")) {
            return new Refused(
                    "The URL has no scheme. Start a web address with https:// and an email address with" + " mailto:.");
        }
        String typedHost = Authority.split(authority).host();
        String host = HostNames.toAscii(typedHost);
        if (host == null
                || !DOTTED_NAME.matcher(host).matches()
                || (HostNames.endsInNumber(host) && !host.equals(typedHost))) {
            return NOT_A_URL;
        }
        return webUrl("https://" + rest, "https");
    }

    private static ParsedDestination webUrl(String text, String scheme) {
        int afterColon = scheme.length() + 1;
        int start = afterColon;
        while (start < text.length() && (text.charAt(start) == '/' || text.charAt(start) == '\\')) {
            start++;
        }
        int end = UrlText.indexOfAny(text, "/\\?#", start);
        Authority authority = Authority.split(text.substring(start, end));
        if (authority.host().isEmpty()) {
            return new Refused("The URL has no host name.");
        }
        String host = HostNames.toAscii(authority.host());
        if (host == null) {
            return invalidHost(authority);
        }
        // In a Location header, https:example.com and https:/example.com would be paths on the short domain.
        String prefix = start - afterColon < 2 ? text.substring(0, afterColon) + "//" : text.substring(0, start);
        String rest = UrlText.encode(text.substring(end));
        String url = prefix + UrlText.encode(authority.withAsciiHost(host)) + rest;
        return finish(url, scheme, host, authority, UrlText.resolveDots(pathOf(rest)));
    }

    private static ParsedDestination appUrl(String text, String scheme) {
        String rest = text.substring(scheme.length() + 1);
        if (rest.isEmpty()) {
            return new Refused("The URL has nothing after " + scheme + ":.");
        }
        String url = UrlText.encode(text);
        if (!rest.startsWith("//")) {
            return finish(url, scheme, null, Authority.NONE, UrlText.encode(pathOf(rest)));
        }
        int end = UrlText.indexOfAny(rest, "/?#", 2);
        Authority authority = Authority.split(rest.substring(2, end));
        String host = HostNames.opaque(authority.host());
        if (host == null || (host.isEmpty() && end > 2)) {
            return invalidHost(authority);
        }
        String path = UrlText.encode(pathOf(rest.substring(end)));
        return finish(url, scheme, host.isEmpty() ? null : host, authority, path);
    }

    private static ParsedDestination finish(
            String url, String scheme, @Nullable String host, Authority authority, String path) {
        Integer port = authority.portOr(Schemes.defaultPort(scheme));
        if (port == null) {
            return new Refused("The URL's port must be a number from 0 to 65535.");
        }
        return url.length() > Destination.MAX_BYTES ? TOO_LONG : new Destination(url, scheme, host, port, path);
    }

    private static String pathOf(String afterAuthority) {
        return afterAuthority.substring(0, UrlText.indexOfAny(afterAuthority, "?#", 0));
    }

    private static Refused invalidHost(Authority authority) {
        return new Refused(
                authority.host().contains(" ")
                        ? "The URL's host name has a space in it."
                        : "The URL's host is not a valid name or address.");
    }
}
