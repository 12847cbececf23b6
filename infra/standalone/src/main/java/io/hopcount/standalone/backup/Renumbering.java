package io.hopcount.standalone.backup;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** One partition's records get new offsets, without gaps. This finds where chosen old positions end up. */
final class Renumbering {
    private final NavigableSet<Long> ahead = new TreeSet<>();
    private final Map<Long, Long> passed = new HashMap<>();
    private long end;

    /** To be called before any record is added. */
    void follow(long oldPosition) {
        ahead.add(oldPosition);
    }

    void add(long oldOffset) {
        while (!ahead.isEmpty() && ahead.first() <= oldOffset) {
            passed.put(ahead.pollFirst(), end);
        }
        end++;
    }

    /** The position with the same records before it. */
    long positionOf(long oldPosition) {
        return passed.getOrDefault(oldPosition, end);
    }

    long end() {
        return end;
    }
}
