package io.hopcount.schemas.click;

import java.time.Instant;

/** Statistics count time in quarter hours since the epoch, which add up to a day in every time zone. */
public final class Quarters {
    public static final int SECONDS = 900;
    public static final int PER_DAY = 96;

    /** Statistics cover the times from the epoch up to this one. */
    public static final Instant END = Instant.parse("9999-01-01T00:00:00Z");

    private Quarters() {}

    /** The quarter hour that holds this time. */
    public static int floor(Instant time) {
        return Math.toIntExact(Math.floorDiv(time.getEpochSecond(), SECONDS));
    }

    /** The first quarter hour that starts at or after this time. */
    public static int ceiling(Instant time) {
        return floor(time.minusNanos(1)) + 1;
    }

    public static Instant start(int quarter) {
        return Instant.ofEpochSecond((long) quarter * SECONDS);
    }
}
