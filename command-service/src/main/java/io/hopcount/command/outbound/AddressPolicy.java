package io.hopcount.command.outbound;

import io.hopcount.access.proxy.AddressRange;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Which addresses may be connected to. The ranges are those that IANA's special-purpose registries call not global. */
final class AddressPolicy implements Predicate<InetAddress> {
    private static final List<AddressRange> NOT_PUBLIC = ranges(
            "0.0.0.0/8",
            "10.0.0.0/8",
            "100.64.0.0/10",
            "127.0.0.0/8",
            "169.254.0.0/16",
            "172.16.0.0/12",
            "192.0.0.0/24",
            "192.0.2.0/24",
            "192.88.99.0/24",
            "192.168.0.0/16",
            "198.18.0.0/15",
            "198.51.100.0/24",
            "203.0.113.0/24",
            "224.0.0.0/3",
            // Azure's host agent has an address that looks public.
            "168.63.129.16",
            // The first holds Teredo and the third is 6to4: both tunnel to any IPv4 address.
            "2001::/23",
            "2001:db8::/32",
            "2002::/16",
            "3fff::/20");
    private static final List<AddressRange> UNICAST = ranges("0.0.0.0/0", "2000::/3");
    private static final List<AddressRange> NAT64 = ranges("64:ff9b::/96");
    private static final byte[] MAPPED = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1};
    private static final byte[] ISATAP = {0, 0x5e, -2};

    private final List<AddressRange> allowed;

    AddressPolicy(List<String> allowedRanges) {
        allowed = AddressRange.parseAll("HOPCOUNT_OUTBOUND_ALLOWED_RANGES", allowedRanges);
    }

    @Override
    public boolean test(InetAddress address) {
        return permits(address.getAddress());
    }

    private boolean permits(byte[] address) {
        if (within(allowed, address)) {
            return true;
        }
        if (address.length == 16) {
            byte[] ipv4 = Arrays.copyOfRange(address, 12, 16);
            if (within(NAT64, address) || Arrays.equals(address, 0, 12, MAPPED, 0, 12)) {
                return permits(ipv4);
            }
            if (Arrays.equals(address, 9, 12, ISATAP, 0, 3) && !permits(ipv4)) {
                return false;
            }
        }
        return within(UNICAST, address) && !within(NOT_PUBLIC, address);
    }

    private static boolean within(List<AddressRange> ranges, byte[] address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    private static List<AddressRange> ranges(String... texts) {
        return AddressRange.parseAll("AddressPolicy", List.of(texts));
    }
}
