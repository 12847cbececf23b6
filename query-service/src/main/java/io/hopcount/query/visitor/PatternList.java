package io.hopcount.query.visitor;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the first of many regular expressions that matches, without running most of them: one pass over the text
 * finds the patterns whose {@link RequiredText} occurs in it, and only those are tried.
 */
final class PatternList {
    static final int NONE = -1;

    private static final int BUCKETS = 1 << 12;

    private final Pattern[] patterns;
    private final String[] required;
    private final BitSet alwaysTried = new BitSet();
    private final int[][] byFirstTwoCharacters = new int[BUCKETS][0];

    PatternList(List<String> sources) {
        patterns = sources.stream().map(Pattern::compile).toArray(Pattern[]::new);
        required = sources.stream().map(RequiredText::of).toArray(String[]::new);
        for (int i = 0; i < patterns.length; i++) {
            if (required[i].length() < 2) {
                alwaysTried.set(i);
            } else {
                int bucket = bucket(required[i], 0);
                int[] others = byFirstTwoCharacters[bucket];
                byFirstTwoCharacters[bucket] = Arrays.copyOf(others, others.length + 1);
                byFirstTwoCharacters[bucket][others.length] = i;
            }
        }
    }

    /** The index of the first pattern that is found anywhere in the text. */
    int firstMatch(String text) {
        BitSet candidates = new BitSet(patterns.length);
        candidates.or(alwaysTried);
        for (int at = 0; at < text.length() - 1; at++) {
            for (int i : byFirstTwoCharacters[bucket(text, at)]) {
                if (text.startsWith(required[i], at)) {
                    candidates.set(i);
                }
            }
        }
        for (int i = candidates.nextSetBit(0); i >= 0; i = candidates.nextSetBit(i + 1)) {
            if (text.contains(required[i]) && patterns[i].matcher(text).find()) {
                return i;
            }
        }
        return NONE;
    }

    private static int bucket(String text, int at) {
        return ((text.charAt(at) << 6) ^ text.charAt(at + 1)) & (BUCKETS - 1);
    }
}
