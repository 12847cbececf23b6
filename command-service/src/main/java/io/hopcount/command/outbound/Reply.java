package io.hopcount.command.outbound;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** What came of a call. */
public sealed interface Reply {
    /** @param body its beginning, up to the size that was asked for */
    @SuppressWarnings("ArrayRecordComponent")
    record Answered(
            int status,
            @Nullable String mediaType,
            @Nullable Charset charset,
            @Nullable String location,
            byte[] body) implements Reply {
        public boolean isSuccess() {
            return status / 100 == 2;
        }
    }

    /**
     * @param cause a sentence for a person, which names no address
     * @param declined it was this client that would not go on, which says nothing about the other side's health
     */
    record Failed(String cause, boolean declined) implements Reply {}
}
