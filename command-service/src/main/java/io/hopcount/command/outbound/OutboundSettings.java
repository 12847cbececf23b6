package io.hopcount.command.outbound;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param allowedRanges addresses and CIDR ranges that may be reached although they are not public
 * @param timeout for a whole call: look-up, connection, redirects and answer
 */
@ConfigurationProperties("hopcount.outbound")
record OutboundSettings(
        @DefaultValue List<String> allowedRanges,
        @DefaultValue("10s") Duration timeout) {
    OutboundSettings {
        if (timeout.toMillis() < 1 || timeout.compareTo(OutboundClient.LONGEST_CALL) > 0) {
            throw new IllegalArgumentException(
                    "HOPCOUNT_OUTBOUND_TIMEOUT must be from 1ms to " + OutboundClient.LONGEST_CALL.toSeconds() + "s.");
        }
    }
}
