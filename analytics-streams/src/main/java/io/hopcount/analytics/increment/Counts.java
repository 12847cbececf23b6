package io.hopcount.analytics.increment;

/** A running sum. */
public final class Counts {
    public long clicks;
    public long visitors;
    public long bots;
    /** The latest click by a person, or 0. */
    public long lastClickMillis;

    public void add(Counts other) {
        clicks += other.clicks;
        visitors += other.visitors;
        bots += other.bots;
        lastClickMillis = Math.max(lastClickMillis, other.lastClickMillis);
    }
}
