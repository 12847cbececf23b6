package io.hopcount.query.lookup;

import io.hopcount.schemas.redirect.CodeKey;

/**
 * The names of the cache's keys. Each group of entries has its own position under the same hash tag, so that on Redis
 * Cluster a position is stored, replicated and lost together with the entries that it vouches for.
 */
record RedisKeys(String generation, int groups) {
    /** Enough to spread evenly over a few primaries, and few enough to advance all with each change. */
    static final int CLUSTER_GROUPS = 32;

    int group(CodeKey key) {
        return Math.floorMod(key.folded().hashCode(), groups);
    }

    String entry(CodeKey key) {
        return prefix(group(key)) + key.domain() + "/" + key.folded();
    }

    String position(int group) {
        return prefix(group) + "position";
    }

    private String prefix(int group) {
        return "hopcount:" + generation + ":{" + group + "}";
    }
}
