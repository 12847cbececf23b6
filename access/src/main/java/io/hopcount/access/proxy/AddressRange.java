package io.hopcount.access.proxy;

import java.util.Arrays;
import java.util.List;

/** One address, or a range in CIDR notation. */
public final class AddressRange {
    private final byte[] network;
    private final int prefixBits;

    private AddressRange(byte[] network, int prefixBits) {
        this.network = network;
        this.prefixBits = prefixBits;
    }

    /** @param setting where the texts are from, for the message that refuses one */
    public static List<AddressRange> parseAll(String setting, List<String> texts) {
        return texts.stream()
                .filter(text -> !text.isBlank())
                .map(text -> parse(setting, text))
                .toList();
    }

    private static AddressRange parse(String setting, String text) {
        String[] parts = text.strip().split("/", 2);
        byte[] network = AddressText.parse(parts[0]);
        if (network != null && parts.length == 1) {
            return new AddressRange(network, network.length * 8);
        }
        if (network != null && parts[1].matches("\\d{1,3}") && Integer.parseInt(parts[1]) <= network.length * 8) {
            return new AddressRange(network, Integer.parseInt(parts[1]));
        }
        throw new IllegalArgumentException(
                setting + " holds \"" + text + "\", which is neither an IP address nor a range like 10.0.0.0/8.");
    }

    public boolean contains(byte[] address) {
        int whole = prefixBits / 8;
        int rest = prefixBits % 8;
        return address.length == network.length
                && Arrays.equals(address, 0, whole, network, 0, whole)
                && (rest == 0 || ((address[whole] ^ network[whole]) & 0xff) >> (8 - rest) == 0);
    }
}
