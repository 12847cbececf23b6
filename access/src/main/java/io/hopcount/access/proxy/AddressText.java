package io.hopcount.access.proxy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads IP addresses, and never takes one for a name to look up. An IPv4-mapped address comes out as 4 bytes. */
final class AddressText {
    private static final Pattern IPV6 = Pattern.compile("(\\p{XDigit}{0,4}:[\\p{XDigit}:.]{1,44})(?:%[\\w.-]+)?");
    private static final byte[] MAPPED_PREFIX = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1};

    private AddressText() {}

    static byte[] unmapped(byte[] address) {
        return address.length == 16 && Arrays.equals(address, 0, 12, MAPPED_PREFIX, 0, 12)
                ? Arrays.copyOfRange(address, 12, 16)
                : address;
    }

    /** Also takes {@code 192.0.2.1:443} and {@code [2001:db8::1]:443}, as some load balancers write them. */
    static byte @Nullable [] parseIgnoringPort(String text) {
        if (text.startsWith("[")) {
            int close = text.indexOf(']');
            return close < 0 ? null : parse(text.substring(1, close));
        }
        int colon = text.indexOf(':');
        return parse(colon >= 0 && colon == text.lastIndexOf(':') ? text.substring(0, colon) : text);
    }

    static byte @Nullable [] parse(String text) {
        return text.indexOf(':') < 0 ? ipv4(text) : ipv6(text);
    }

    /** By hand, because the JDK asks DNS about whatever is nearly an IPv4 address. */
    private static byte @Nullable [] ipv4(String text) {
        byte[] address = new byte[4];
        int part = 0;
        int value = -1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '.' && value >= 0 && part < 3) {
                part++;
                value = -1;
                continue;
            }
            value = Math.max(value, 0) * 10 + (c - '0');
            if (c < '0' || c > '9' || value > 255) {
                return null;
            }
            address[part] = (byte) value;
        }
        return part == 3 && value >= 0 ? address : null;
    }

    private static byte @Nullable [] ipv6(String text) {
        var literal = IPV6.matcher(text);
        try {
            // In brackets and with a colon, the JDK parses or refuses; it looks nothing up.
            return literal.matches() ? InetAddress.getAllByName("[" + literal.group(1) + "]")[0].getAddress() : null;
        } catch (UnknownHostException notAnAddress) {
            return null;
        }
    }
}
