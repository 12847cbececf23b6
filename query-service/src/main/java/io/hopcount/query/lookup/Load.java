package io.hopcount.query.lookup;

import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One look-up of one key beyond memory, shared by everyone who is waiting for it. {@link MemoryCodes} guards it. */
final class Load {
    private final CodeKey key;
    private final long startedAt = System.nanoTime();
    private final CompletableFuture<Lookup> answer = new CompletableFuture<>();
    private @Nullable CodeEntry latest;

    Load(CodeKey key) {
        this.key = key;
    }

    CodeKey key() {
        return key;
    }

    long startedAt() {
        return startedAt;
    }

    CompletableFuture<Lookup> answer() {
        return answer;
    }

    void offer(@Nullable CodeEntry entry) {
        if (entry != null && (latest == null || entry.version() > latest.version())) {
            latest = entry;
        }
    }

    @Nullable
    CodeEntry latest() {
        return latest;
    }
}
