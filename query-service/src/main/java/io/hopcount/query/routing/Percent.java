package io.hopcount.query.routing;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * Percent-encoding of request targets, which hold one byte in each char. Unlike the usual decoders this one never
 * refuses, as links get cut off in the middle of an escape.
 */
final class Percent {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Percent() {}

    static String decode(String raw) {
        if (isPlain(raw) && raw.indexOf('%') < 0) {
            return raw;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(raw.length());
        int at = 0;
        while (at < raw.length()) {
            boolean escape = raw.charAt(at) == '%'
                    && at + 2 < raw.length()
                    && HexFormat.isHexDigit(raw.charAt(at + 1))
                    && HexFormat.isHexDigit(raw.charAt(at + 2));
            bytes.write(escape ? HexFormat.fromHexDigits(raw, at + 1, at + 3) : raw.charAt(at));
            at += escape ? 3 : 1;
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Escapes only the bytes that cannot stand in a header. */
    static String encodeUnsafe(String raw) {
        if (isPlain(raw)) {
            return raw;
        }
        StringBuilder safe = new StringBuilder();
        for (int at = 0; at < raw.length(); at++) {
            char c = raw.charAt(at);
            if (isPlain(c)) {
                safe.append(c);
            } else {
                safe.append('%').append(HEX.toHexDigits((byte) c));
            }
        }
        return safe.toString();
    }

    private static boolean isPlain(String raw) {
        for (int at = 0; at < raw.length(); at++) {
            if (!isPlain(raw.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isPlain(char c) {
        return c > ' ' && c < 0x7F;
    }
}
