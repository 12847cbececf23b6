package io.hopcount.analytics.counting;

import io.hopcount.analytics.increment.Combination;
import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.Dimension;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;

/** Makes combinations and the fingerprints of their values, remembering recent ones since hashing is slow. */
final class Combinations {
    private static final int MAX_REMEMBERED = 8192;

    /** Comparable, so that the map stays quick when visitors send values with equal hash codes. */
    private record Spelling(UUID workspaceId, List<String> values) implements Comparable<Spelling> {
        @Override
        public int compareTo(Spelling other) {
            int order = workspaceId.compareTo(other.workspaceId);
            for (int i = 0; order == 0 && i < values.size(); i++) {
                order = values.get(i).compareTo(other.values.get(i));
            }
            return order;
        }
    }

    private final Map<Spelling, Combination> combinations = new HashMap<>();
    private final Map<Dimension, Map<String, Long>> fingerprints = new EnumMap<>(Dimension.class);

    Combination of(Click click) {
        String[] values = new String[Dimension.ALL.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Dimension.ALL.get(i).of(click);
        }
        return of(new Spelling(click.workspaceId(), Arrays.asList(values)));
    }

    /** The combination with "other" for each known value that is not kept. */
    Combination keeping(Combination combination, Predicate<Dimension> kept) {
        String[] values = null;
        for (int i = 0; i < Dimension.ALL.size(); i++) {
            if (!combination.values().get(i).equals(Dimension.UNKNOWN) && !kept.test(Dimension.ALL.get(i))) {
                values = values == null ? combination.values().toArray(String[]::new) : values;
                values[i] = Dimension.OTHER;
            }
        }
        return values == null ? combination : of(new Spelling(combination.workspaceId(), Arrays.asList(values)));
    }

    /** The one combination that is left when all limits are reached. */
    Combination allOther(UUID workspaceId) {
        return of(new Spelling(workspaceId, Collections.nCopies(Dimension.ALL.size(), Dimension.OTHER)));
    }

    long fingerprint(Dimension dimension, String value) {
        Map<String, Long> known = fingerprints.computeIfAbsent(dimension, first -> new HashMap<>());
        forgetIfFull(known, LinkDay.MAX_VALUES * 2);
        return known.computeIfAbsent(value, absent -> Combination.fingerprint(dimension.publicName() + "\0" + value));
    }

    private Combination of(Spelling spelling) {
        Combination combination = combinations.get(spelling);
        if (combination == null) {
            List<String> values =
                    spelling.values().stream().map(Dimension::storable).toList();
            combination = Combination.of(spelling.workspaceId(), values);
            forgetIfFull(combinations, MAX_REMEMBERED);
            combinations.put(new Spelling(spelling.workspaceId(), values), combination);
        }
        return combination;
    }

    private static void forgetIfFull(Map<?, ?> remembered, int limit) {
        if (remembered.size() >= limit) {
            remembered.clear();
        }
    }
}
