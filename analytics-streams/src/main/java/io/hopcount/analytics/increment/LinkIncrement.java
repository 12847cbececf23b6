package io.hopcount.analytics.increment;

import java.util.UUID;

/** The sum of one link's cells, and the quarter hours that they span. */
public final class LinkIncrement {
    public final UUID workspaceId;
    public final Counts counts = new Counts();
    public int firstQuarter = Integer.MAX_VALUE;
    public int lastQuarter = Integer.MIN_VALUE;

    LinkIncrement(UUID workspaceId) {
        this.workspaceId = workspaceId;
    }

    void add(int quarter, Counts more) {
        counts.add(more);
        firstQuarter = Math.min(firstQuarter, quarter);
        lastQuarter = Math.max(lastQuarter, quarter);
    }
}
