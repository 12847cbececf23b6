package io.hopcount.standalone.demo;

import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.redirect.Variant;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** What the made-up visitors need to know of a link. */
record DemoLink(UUID id, Instant createdAt, boolean printed, List<String> variants) {
    static DemoLink of(UUID id, Instant createdAt, Settings settings) {
        return new DemoLink(
                id,
                createdAt,
                settings.tags().contains("print"),
                settings.variants().stream().map(Variant::name).toList());
    }
}
