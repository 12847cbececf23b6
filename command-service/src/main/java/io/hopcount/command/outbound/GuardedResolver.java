package io.hopcount.command.outbound;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.function.Predicate;
import org.apache.hc.client5.http.DnsResolver;

/** The client connects to exactly the addresses that this returns, so a name cannot change after it was checked. */
final class GuardedResolver implements DnsResolver {
    interface Lookup {
        InetAddress[] addressesOf(String host) throws UnknownHostException;
    }

    static final class NotPublic extends UnknownHostException {
        private static final long serialVersionUID = 1L;
    }

    private final Lookup lookup;
    private final Predicate<InetAddress> permitted;

    GuardedResolver(Lookup lookup, Predicate<InetAddress> permitted) {
        this.lookup = lookup;
        this.permitted = permitted;
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses =
                Arrays.stream(lookup.addressesOf(host)).filter(permitted).toArray(InetAddress[]::new);
        if (addresses.length == 0) {
            throw new NotPublic();
        }
        return addresses;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }

    /** Whether the host is written as an address, and one that is refused. Looks nothing up. */
    boolean refusesLiteral(String host) {
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(host);
        return address != null && !permitted.test(address);
    }
}
