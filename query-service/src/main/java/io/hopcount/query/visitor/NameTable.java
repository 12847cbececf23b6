package io.hopcount.query.visitor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names a text after the first pattern that matches it. */
record NameTable(List<String> names, PatternList patterns) {

    static NameTable load(String table) {
        List<String> names = new ArrayList<>();
        List<String> patterns = new ArrayList<>();
        Bundled.forEachEntry(table, (name, pattern) -> {
            names.add(name);
            patterns.add(pattern);
        });
        return new NameTable(names, new PatternList(patterns));
    }

    @Nullable
    String nameFor(String lowerCaseText) {
        int match = patterns.firstMatch(lowerCaseText);
        return match == PatternList.NONE ? null : names.get(match);
    }
}
