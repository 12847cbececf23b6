package io.hopcount.testing;

import java.util.Map;
import java.util.TreeMap;

final class Headers {
    private Headers() {}

    /** A copy in which the header has this value, or is absent if the value is null. */
    static Map<String, String> with(Map<String, String> headers, String name, String value) {
        Map<String, String> changed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        changed.putAll(headers);
        changed.compute(name, (unusedName, unusedValue) -> value);
        return changed;
    }
}
