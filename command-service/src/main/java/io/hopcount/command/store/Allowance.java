package io.hopcount.command.store;

/** Counts what one slice of requests reads and writes, all of which is in memory at once. */
final class Allowance {
    private static final long MAX_CHARACTERS = 8 << 20;

    private long left;

    /** Nothing has been written yet. Try again with fewer requests. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Spent() {
            super(null, null, false, false);
        }
    }

    /** One request cannot be split; the limits of a link bound it. */
    Allowance(int requests) {
        left = requests > 1 ? MAX_CHARACTERS : Long.MAX_VALUE;
    }

    String spend(String json) {
        left -= json.length();
        if (left < 0) {
            throw new Spent();
        }
        return json;
    }
}
