package io.hopcount.command.destination;

import org.jspecify.annotations.Nullable;

/**
 * The part of a URL between the slashes and the path, as typed. The three parts joined give it back.
 *
 * @param credentials empty, or ending in {@code @}
 * @param port empty, or starting with a colon
 */
record Authority(String credentials, String host, String port) {
    static final Authority NONE = new Authority("", "", "");

    private static final int MAX_PORT = 65_535;

    static Authority split(String text) {
        int hostStart = text.lastIndexOf('@') + 1;
        int afterBrackets = text.startsWith("[", hostStart) ? UrlText.indexOfAny(text, "]", hostStart) : hostStart;
        int hostEnd = UrlText.indexOfAny(text, ":", afterBrackets);
        return new Authority(text.substring(0, hostStart), text.substring(hostStart, hostEnd), text.substring(hostEnd));
    }

    /** A host that was typed in ASCII keeps its spelling. */
    String withAsciiHost(String asciiHost) {
        return credentials + (UrlText.isPrintableAscii(host) ? host : asciiHost) + port;
    }

    /** Null when what was typed is no port. */
    @Nullable
    Integer portOr(int defaultPort) {
        if (port.length() <= 1) {
            return defaultPort;
        }
        int number = 0;
        for (int i = 1; i < port.length(); i++) {
            char digit = port.charAt(i);
            number = number * 10 + (digit - '0');
            if (digit < '0' || digit > '9' || number > MAX_PORT) {
                return null;
            }
        }
        return number;
    }
}
