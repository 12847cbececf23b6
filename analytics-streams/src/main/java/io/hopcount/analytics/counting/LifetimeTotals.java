package io.hopcount.analytics.counting;

import io.hopcount.analytics.increment.Counts;
import io.hopcount.analytics.increment.IncrementRecords;
import io.hopcount.analytics.increment.LinkIncrement;
import io.hopcount.schemas.click.LinkTotals;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.UUID;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/** Each link's counts so far. A purged link keeps a marker, so that clicks still on their way are not counted. */
final class LifetimeTotals {
    static final String STORE = "lifetime-totals";

    private static final byte[] PURGED = {0};

    private final KeyValueStore<Bytes, byte[]> store;

    LifetimeTotals(KeyValueStore<Bytes, byte[]> store) {
        this.store = store;
    }

    /** The new totals, or null if the link is purged. */
    @Nullable
    LinkTotals add(UUID linkId, LinkIncrement increment) {
        Bytes key = key(linkId);
        byte[] stored = store.get(key);
        Counts sum = new Counts();
        if (stored != null) {
            if (stored.length == PURGED.length) {
                return null;
            }
            ByteBuffer in = ByteBuffer.wrap(stored);
            sum.clicks = in.getLong();
            sum.visitors = in.getLong();
            sum.bots = in.getLong();
            sum.lastClickMillis = in.getLong();
        }
        sum.add(increment.counts);
        store.put(
                key,
                ByteBuffer.allocate(4 * Long.BYTES)
                        .putLong(sum.clicks)
                        .putLong(sum.visitors)
                        .putLong(sum.bots)
                        .putLong(sum.lastClickMillis)
                        .array());
        Instant lastClick = sum.clicks == 0 ? null : Instant.ofEpochMilli(sum.lastClickMillis);
        return new LinkTotals(linkId, increment.workspaceId, sum.clicks, sum.visitors, sum.bots, lastClick);
    }

    void purge(UUID linkId) {
        store.put(key(linkId), PURGED);
    }

    private static Bytes key(UUID linkId) {
        return Bytes.wrap(IncrementRecords.put(ByteBuffer.allocate(16), linkId).array());
    }
}
