package io.hopcount.command.destination;

import org.jspecify.annotations.Nullable;

/**
 * Where a link leads. {@code url} is what is stored and sent; the other parts say how a browser reads it.
 *
 * @param url printable ASCII, absolute, and otherwise as typed
 * @param scheme lower case
 * @param host lower-case ASCII or a canonical address (IPv6 in brackets); null for the likes of {@code mailto:}
 * @param port the scheme's own when none is given; -1 when the scheme has none
 * @param path percent-encoded and without query or fragment; for a web URL, with dot segments resolved
 */
public record Destination(
        String url, String scheme, @Nullable String host, int port, String path) implements ParsedDestination {

    public static final int MAX_BYTES = 16_000;
}
