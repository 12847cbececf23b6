package io.hopcount.access.proxy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class UntrustedProxyWarningTest {
    private final List<String> warnings = new ArrayList<>();
    private final AtomicLong clock = new AtomicLong();
    private final ClientAddresses addresses =
            new ClientAddresses(List.of("10.0.0.1"), new UntrustedProxyWarning(warnings::add, clock::get));

    @Test
    void anUnlistedPrivatePeerIsReportedOnceAnHourWithoutAnyAddress() {
        request("172.18.5.9", "203.0.113.9");
        request("172.18.5.9", "203.0.113.9");
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("172.16.0.0/12", "HOPCOUNT_TRUSTED_PROXIES")
                .doesNotContain("172.18", "203.0");

        clock.addAndGet(UntrustedProxyWarning.INTERVAL.toNanos());
        request("fd00::7", "203.0.113.9");
        assertThat(warnings).hasSize(2).last().asString().contains("fc00::/7");
    }

    @Test
    void anUnlistedProxyInFrontOfAListedOneIsReportedToo() {
        request("10.0.0.1", "203.0.113.9, 192.168.1.4");
        assertThat(warnings).singleElement().asString().contains("192.168.0.0/16");
    }

    @Test
    void ordinaryRequestsAreNot() {
        request("10.0.0.1", "203.0.113.9");
        request("10.0.0.1", "192.168.1.4");
        request("10.0.0.1", "unknown");
        request("198.51.100.7", "203.0.113.9");
        request("192.168.1.4");
        assertThat(warnings).isEmpty();
    }

    private void request(String peer, String... forwardedFor) {
        addresses.client(AddressText.parse(peer), List.of(forwardedFor));
    }
}
