package io.hopcount.query.stats.sql;

import io.hopcount.query.stats.request.Range;

/**
 * A range with both ends settled against the data.
 *
 * @param filledTo a series has every bucket up to here, and after it only those with clicks: one click dated in the far
 *     future must not make an open range too long to chart
 * @param firstCounted no click of the selection is in a quarter hour before this one
 * @param lastCounted nor after this one
 */
public record Period(Range range, int filledTo, int firstCounted, int lastCounted) {
    public Period previous() {
        Range before = new Range(range.from(), filledTo, range.zone()).previous();
        return new Period(before, before.to(), firstCounted, lastCounted);
    }

    public int filledQuarters() {
        return filledTo - range.from();
    }
}
