package io.hopcount.command.webhook;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** @param linkId the link that the body describes, so that purging the link can remove it */
record Message(UUID id, String type, @Nullable UUID linkId, int events, String body) {
    /** @param data JSON */
    static Message of(UUID id, String type, @Nullable UUID linkId, int events, Instant at, String data) {
        return new Message(
                id,
                type,
                linkId,
                events,
                "{\"type\":\"" + type + "\",\"timestamp\":\"" + at + "\",\"data\":" + data + "}");
    }
}
