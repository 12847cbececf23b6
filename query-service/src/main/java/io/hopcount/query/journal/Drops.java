package io.hopcount.query.journal;

/** Clicks that the journal could not take, and the time of the first. */
public record Drops(long count, long sinceMillis) {
    static final Drops NONE = new Drops(0, 0);

    Drops plus(long more, long nowMillis) {
        return new Drops(count + more, count == 0 ? nowMillis : sinceMillis);
    }
}
