package io.hopcount.access.limit;

import io.hopcount.access.Secrets;
import java.util.HexFormat;

/** Whose attempts are counted. */
record Subject(String text, boolean isAddress) {
    /**
     * A whole hash of an IPv4 address can be undone by trying them all. Cut to 20 bits, it fits about 4,000 of them,
     * even for someone who has the salt; and two clients rarely share a bucket, or for longer than the salt lives.
     */
    private static final int ADDRESS_DIGITS = 5;

    private static final int OTHER_DIGITS = 32;

    /** One IPv6 customer has a whole /64. */
    private static final int NETWORK_BYTES = 8;

    static Subject named(String name) {
        return new Subject(name, false);
    }

    static Subject at(byte[] address) {
        return new Subject(HexFormat.of().formatHex(address, 0, Math.min(address.length, NETWORK_BYTES)), true);
    }

    String nameInRedis(String salt) {
        return Secrets.hash(salt + text).substring(0, isAddress ? ADDRESS_DIGITS : OTHER_DIGITS);
    }
}
