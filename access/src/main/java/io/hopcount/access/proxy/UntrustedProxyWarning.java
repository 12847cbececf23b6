package io.hopcount.access.proxy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * A private address that forwards for others is nearly always a proxy that the operator forgot to list. It could also be
 * a visitor on the same network, so the warning names the block of private addresses and never the address.
 */
final class UntrustedProxyWarning {
    static final Duration INTERVAL = Duration.ofHours(1);

    private static final List<String> BLOCKS = List.of(
            "10.0.0.0/8",
            "172.16.0.0/12",
            "192.168.0.0/16",
            "100.64.0.0/10",
            "169.254.0.0/16",
            "127.0.0.0/8",
            "fc00::/7",
            "fe80::/10",
            "::/127");
    private static final List<AddressRange> RANGES = AddressRange.parseAll("The private blocks", BLOCKS);

    private final Consumer<String> log;
    private final LongSupplier nanoClock;
    private final AtomicLong due;

    UntrustedProxyWarning(Consumer<String> log, LongSupplier nanoClock) {
        this.log = log;
        this.nanoClock = nanoClock;
        this.due = new AtomicLong(nanoClock.getAsLong());
    }

    void ignoredHeaderFrom(byte[] sender) {
        for (int i = 0; i < RANGES.size(); i++) {
            if (RANGES.get(i).contains(sender) && isDue()) {
                log.accept("X-Forwarded-For from a private address in " + BLOCKS.get(i) + " was ignored. If that is"
                        + " your proxy, add it to HOPCOUNT_TRUSTED_PROXIES; until then all its visitors share one"
                        + " address, have no country and share their rate limits.");
            }
        }
    }

    private boolean isDue() {
        long now = nanoClock.getAsLong();
        long next = due.get();
        return now - next >= 0 && due.compareAndSet(next, now + INTERVAL.toNanos());
    }
}
