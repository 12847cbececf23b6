package io.hopcount.command.outbound;

import io.hopcount.command.destination.Destination;
import io.hopcount.command.destination.Destinations;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.utils.URIUtils;
import org.jspecify.annotations.Nullable;

/** Turns URLs that browsers accept into ones that {@link URI} does. */
public final class WebUrls {
    private static final Destinations PARSER = new Destinations(List.of());
    private static final Pattern ILLEGAL = Pattern.compile("[^\\w.~:/?@!$&'()*+,;=%-]|%(?!\\p{XDigit}{2})");
    private static final Pattern ABSOLUTE = Pattern.compile("(?i)[a-z][a-z0-9+.-]*:");

    private static final Pattern CREDENTIALS = Pattern.compile("\\w+:[/\\\\]+[^/\\\\?#]*@");

    private WebUrls() {}

    public static boolean isWeb(Destination to) {
        return to.scheme().equals("https") || to.scheme().equals("http");
    }

    public static boolean hasCredentials(Destination to) {
        return CREDENTIALS.matcher(to.url()).lookingAt();
    }

    /** Without credentials and fragment. Null unless it is an HTTP or HTTPS URL. */
    static @Nullable URI parse(String url) {
        if (!(PARSER.parse(url) instanceof Destination to) || !isWeb(to)) {
            return null;
        }
        String sent = withoutFragment(to.url());
        String query = sent.contains("?") ? sent.substring(sent.indexOf('?')) : "";
        boolean usualPort = to.port() == (to.scheme().equals("https") ? 443 : 80);
        try {
            return new URI(
                    to.scheme() + "://" + to.host() + (usualPort ? "" : ":" + to.port()) + escape(to.path() + query));
        } catch (URISyntaxException oddHost) {
            return null;
        }
    }

    static @Nullable URI follow(URI from, String location) {
        // Headers are read as Latin-1, and servers write UTF-8.
        String target = new String(location.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        if (target.startsWith("//")) {
            return parse(from.getScheme() + ":" + target);
        }
        try {
            return parse(
                    ABSOLUTE.matcher(target).lookingAt()
                            ? target
                            : URIUtils.resolve(from, escape(withoutFragment(target)))
                                    .toString());
        } catch (IllegalArgumentException unreadable) {
            return null;
        }
    }

    private static String withoutFragment(String url) {
        return url.split("#", 2)[0];
    }

    private static String escape(String text) {
        return ILLEGAL.matcher(text)
                .replaceAll(found ->
                        URLEncoder.encode(found.group(), StandardCharsets.UTF_8).replace("+", "%20"));
    }
}
