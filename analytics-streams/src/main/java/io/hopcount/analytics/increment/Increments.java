package io.hopcount.analytics.increment;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** Counts to add, and links to erase afterwards. No count for a link ever follows its purge. */
public final class Increments {
    private static final int CELL_BYTES = 128;

    private final Map<Cell, Counts> cells = new HashMap<>();
    private final Map<Combination, Combination> combinations = new HashMap<>();
    private final Set<UUID> purged = new HashSet<>();
    private long combinationBytes;

    /** The running sum of a cell, to add to. */
    public Counts at(UUID linkId, Combination combination, int quarter) {
        Combination shared = combinations.putIfAbsent(combination, combination);
        if (shared == null) {
            shared = combination;
            for (String value : combination.values()) {
                combinationBytes += 48 + 2L * value.length();
            }
        }
        return cells.computeIfAbsent(new Cell(linkId, shared, quarter), cell -> new Counts());
    }

    public void purge(UUID linkId) {
        purged.add(linkId);
    }

    public void addAll(Increments other) {
        other.cells.forEach((cell, counts) ->
                at(cell.linkId(), cell.combination(), cell.quarter()).add(counts));
        purged.addAll(other.purged);
    }

    public Map<Cell, Counts> cells() {
        return cells;
    }

    public Collection<Combination> combinations() {
        return combinations.keySet();
    }

    public Set<UUID> purged() {
        return purged;
    }

    public boolean isEmpty() {
        return cells.isEmpty() && purged.isEmpty();
    }

    /** Roughly how much heap this holds. */
    public long heapBytes() {
        return (long) (cells.size() + purged.size()) * CELL_BYTES + combinationBytes;
    }

    public <K> Map<K, Counts> sumBy(Function<Cell, K> key) {
        Map<K, Counts> sums = new HashMap<>();
        cells.forEach((cell, counts) ->
                sums.computeIfAbsent(key.apply(cell), absent -> new Counts()).add(counts));
        return sums;
    }

    public Map<UUID, LinkIncrement> byLink() {
        Map<UUID, LinkIncrement> links = new HashMap<>();
        cells.forEach((cell, counts) -> links.computeIfAbsent(
                        cell.linkId(),
                        id -> new LinkIncrement(cell.combination().workspaceId()))
                .add(cell.quarter(), counts));
        return links;
    }
}
