package io.hopcount.analytics.counting;

import io.hopcount.schemas.click.Click;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;

final class Clicks {
    static final UUID LINK = new UUID(1, 1);
    static final UUID WORKSPACE = new UUID(2, 2);

    private Clicks() {}

    static Click by(long visitor, Instant time) {
        return with(visitor, time, "DE", null, null, null);
    }

    static Click with(long visitor, Instant time, String country, String browser, String referrer, String campaign) {
        return new Click(
                "id",
                time,
                LINK,
                WORKSPACE,
                HexFormat.of().toHexDigits(visitor),
                false,
                country,
                null,
                "mobile",
                browser,
                null,
                referrer,
                "direct",
                null,
                null,
                null,
                campaign,
                "link",
                null);
    }
}
