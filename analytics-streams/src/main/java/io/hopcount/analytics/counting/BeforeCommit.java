package io.hopcount.analytics.counting;

import java.util.Map;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.processor.internals.ProcessorRecordContext;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.internals.CacheFlushListener;
import org.apache.kafka.streams.state.internals.CachedStateStore;
import org.jspecify.annotations.Nullable;

/**
 * Calls a processor back inside the transaction that is about to commit its input, so that it can fold records in plain
 * objects meanwhile. Streams gives that call only to the caches of its own stores, so this poses as one. It is the only
 * class that touches Streams' internals; if they change, the topology's tests get no output.
 */
final class BeforeCommit implements StateStore, CachedStateStore<Void, Void> {
    private static final String STORE = "before-commit";

    private @Nullable Runnable callback;
    private boolean open;

    /** To be called from the processor's {@code init}. The action may use its stores and forward records. */
    static void run(ProcessorContext<?, ?> context, Runnable action) {
        var internal = (InternalProcessorContext<?, ?>) context;
        var node = internal.currentNode();
        BeforeCommit store = context.getStateStore(STORE);
        store.callback = () -> {
            var outerNode = internal.currentNode();
            var outerRecord = internal.recordContext();
            internal.setCurrentNode(node);
            internal.setRecordContext(
                    new ProcessorRecordContext(context.currentSystemTimeMs(), -1, -1, null, new RecordHeaders()));
            try {
                action.run();
            } finally {
                internal.setCurrentNode(outerNode);
                internal.setRecordContext(outerRecord);
            }
        };
    }

    @Override
    public void flushCache() {
        if (callback != null) {
            callback.run();
        }
    }

    @Override
    public void clearCache() {
        callback = null;
    }

    @Override
    public boolean setFlushListener(CacheFlushListener<Void, Void> listener, boolean sendOldValues) {
        return false;
    }

    @Override
    public String name() {
        return STORE;
    }

    @Override
    public void init(StateStoreContext context, StateStore root) {
        context.register(root, (key, value) -> {});
        open = true;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        callback = null;
        open = false;
    }

    @Override
    public boolean persistent() {
        return false;
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    static StoreBuilder<BeforeCommit> builder() {
        return new StoreBuilder<>() {
            @Override
            public StoreBuilder<BeforeCommit> withCachingEnabled() {
                return this;
            }

            @Override
            public StoreBuilder<BeforeCommit> withCachingDisabled() {
                return this;
            }

            @Override
            public StoreBuilder<BeforeCommit> withLoggingEnabled(Map<String, String> config) {
                return this;
            }

            @Override
            public StoreBuilder<BeforeCommit> withLoggingDisabled() {
                return this;
            }

            @Override
            public BeforeCommit build() {
                return new BeforeCommit();
            }

            @Override
            public Map<String, String> logConfig() {
                return Map.of();
            }

            @Override
            public boolean loggingEnabled() {
                return false;
            }

            @Override
            public String name() {
                return STORE;
            }
        };
    }
}
