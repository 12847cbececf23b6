package io.hopcount.query.shipping;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.springframework.stereotype.Component;

@Component
class ShippingMeters {
    private final ClickShipper shipper;
    private final Instant started = Instant.now();

    ShippingMeters(ClickShipper shipper, MeterRegistry meters) {
        this.shipper = shipper;
        meters.gauge("hopcount.shipping.lag.seconds", this, ShippingMeters::lagSeconds);
    }

    private double lagSeconds() {
        Instant through = Objects.requireNonNullElse(shipper.shippedThrough(), started);
        return Duration.between(through, Instant.now()).toMillis() / 1000.0;
    }
}
