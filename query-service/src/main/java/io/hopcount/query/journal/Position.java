package io.hopcount.query.journal;

/** A place between two frames of the journal. */
public record Position(long segment, long offset) {
    public static final Position START = new Position(0, 0);
}
