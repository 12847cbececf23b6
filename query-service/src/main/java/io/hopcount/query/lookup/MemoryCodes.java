package io.hopcount.query.lookup;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.hopcount.schemas.redirect.Availability;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import io.hopcount.schemas.redirect.Routing;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The entries in this node's memory, and the loads under way. An entry is only ever replaced by a later version. */
@Component
class MemoryCodes {
    /** Short, since a link made on another node must work here within a second even while Kafka is down. */
    private static final Duration UNKNOWN_FOR = Duration.ofMillis(500);

    private static final int MAX_UNKNOWN = 10_000;
    private static final int BYTES_PER_HOLDER = 640;
    private static final int BYTES_PER_URL = 200;

    record Held(CodeEntry entry, long loadedAt, boolean gone) {
        Held(CodeEntry entry, long loadedAt) {
            this(entry, loadedAt, isGone(entry));
        }

        /** A code that is gone can be given to a new link, so it is believed no longer than an unknown one. */
        boolean mayHaveBeenTaken(long now) {
            return gone && now - loadedAt > UNKNOWN_FOR.toNanos();
        }
    }

    private final Cache<CodeKey, Held> held;
    /** Apart from real links, so that a scan cannot push those out. */
    private final Cache<CodeKey, Boolean> unknown = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MAX_UNKNOWN)
            .expireAfterWrite(UNKNOWN_FOR)
            .build();

    private final Map<CodeKey, Load> loads = new ConcurrentHashMap<>();

    MemoryCodes(LookupSettings settings) {
        held = Caffeine.newBuilder()
                // Upkeep on the calling thread is cheaper than waking another for it.
                .executor(Runnable::run)
                .maximumWeight(settings.memory().toBytes())
                .weigher((CodeKey key, Held value) -> approximateBytes(value.entry()))
                .build();
    }

    @Nullable
    Held get(CodeKey key) {
        return held.getIfPresent(key);
    }

    boolean wasJustUnknown(CodeKey key) {
        return unknown.getIfPresent(key) != null;
    }

    /** The load under way for this key, or a new one, which is then handed to {@code starter}. */
    Load join(CodeKey key, Consumer<Load> starter) {
        Load fresh = new Load(key);
        Load running = loads.putIfAbsent(key, fresh);
        if (running != null) {
            return running;
        }
        starter.accept(fresh);
        return fresh;
    }

    /** A change from the feed. It reaches a load under way too, which may have read the version before. */
    synchronized void apply(CodeEntry change) {
        Load load = loads.get(change.key());
        if (load != null) {
            load.offer(change);
        }
        held.asMap()
                .computeIfPresent(
                        change.key(),
                        (key, old) ->
                                change.version() > old.entry().version() ? new Held(change, old.loadedAt()) : old);
        unknown.invalidate(change.key());
    }

    /** Ends a load with what a server had for its key, and returns the latest version known. */
    @Nullable
    CodeEntry complete(Load load, @Nullable CodeEntry found) {
        CodeEntry latest;
        synchronized (this) {
            latest = latest(load, found);
            if (latest == null) {
                unknown.put(load.key(), true);
            } else {
                held.put(load.key(), new Held(latest, load.startedAt()));
            }
            loads.remove(load.key());
        }
        load.answer().complete(latest == null ? Lookup.UNKNOWN : new Lookup.Found(latest));
        return latest;
    }

    /** Ends a load that no server could vouch for, with the best that is left. It is not marked as checked. */
    void giveUp(Load load, @Nullable CodeEntry unconfirmed) {
        CodeEntry latest;
        synchronized (this) {
            latest = latest(load, unconfirmed);
            if (latest != null) {
                Held old = held.getIfPresent(load.key());
                long overdue = load.startedAt() - Freshness.PATIENCE.toNanos();
                held.put(load.key(), new Held(latest, old == null ? overdue : old.loadedAt()));
            }
            loads.remove(load.key());
        }
        load.answer().complete(latest == null ? Lookup.UNAVAILABLE : new Lookup.Found(latest));
    }

    private @Nullable CodeEntry latest(Load load, @Nullable CodeEntry found) {
        Held old = held.getIfPresent(load.key());
        load.offer(found);
        load.offer(old == null ? null : old.entry());
        return load.latest();
    }

    static boolean isGone(CodeEntry entry) {
        return entry.holders().stream().anyMatch(holder -> holder.link().availability() == Availability.GONE);
    }

    private static int approximateBytes(CodeEntry entry) {
        int bytes = 0;
        for (CodeEntry.Holder holder : entry.holders()) {
            bytes += BYTES_PER_HOLDER;
            Routing routing = holder.link().routing();
            if (routing != null) {
                bytes += routing.url().length();
                bytes += routing.rules().stream()
                        .mapToInt(rule -> BYTES_PER_URL + rule.url().length())
                        .sum();
                bytes += routing.variants().stream()
                        .mapToInt(arm -> BYTES_PER_URL + arm.url().length())
                        .sum();
                bytes += routing.fallbackUrl() == null
                        ? 0
                        : routing.fallbackUrl().length();
            }
        }
        return bytes;
    }
}
