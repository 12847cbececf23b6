package io.hopcount.command.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns rows into one array parameter a column, for {@code unnest}. The statement casts each from text. */
final class Columns {
    private final List<Object> arrays = new ArrayList<>();

    @SafeVarargs
    final <T> Columns add(Collection<T> rows, Function<T, @Nullable Object>... columns) {
        for (Function<T, @Nullable Object> column : columns) {
            String[] values = new String[rows.size()];
            int i = 0;
            for (T row : rows) {
                Object value = column.apply(row);
                values[i++] = value == null ? null : value.toString();
            }
            arrays.add(values);
        }
        return this;
    }

    List<Object> parameters() {
        return arrays;
    }
}
