package io.hopcount.command.destination;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;

/** Operations on the characters of a URL. */
final class UrlText {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private UrlText() {}

    /** Also drops the invisible characters that come along when a URL is copied from a page or a sheet. */
    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isPadding(text.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == 0xfeff || c == 0x200b;
    }

    /** The text's length when none of the characters occurs. */
    static int indexOfAny(String text, String characters, int from) {
        int i = from;
        while (i < text.length() && characters.indexOf(text.charAt(i)) < 0) {
            i++;
        }
        return i;
    }

    static boolean isPrintableAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) <= ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** Percent-encodes spaces and non-ASCII characters, and nothing else. */
    static String encode(String text) {
        if (isPrintableAscii(text)) {
            return text;
        }
        var encoded = new StringBuilder();
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            if (b > ' ') {
                encoded.append((char) b);
            } else {
                HEX.toHexDigits(encoded.append('%'), b);
            }
        }
        return encoded.toString();
    }

    /** The path that a browser asks for. */
    static String resolveDots(String typedPath) {
        String path = typedPath.isEmpty() ? "/" : typedPath.replace('\\', '/');
        if (!path.contains("/.") && !path.contains("/%2")) {
            return path;
        }
        Deque<String> kept = new ArrayDeque<>();
        boolean endsInDots = false;
        for (String segment : path.substring(1).split("/", -1)) {
            String dots = segment.replace("%2e", ".").replace("%2E", ".");
            endsInDots = dots.equals(".") || dots.equals("..");
            if (!endsInDots) {
                kept.addLast(segment);
            } else if (dots.equals("..")) {
                kept.pollLast();
            }
        }
        if (endsInDots) {
            kept.addLast("");
        }
        return "/" + String.join("/", kept);
    }
}
