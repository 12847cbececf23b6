package io.hopcount.command.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How objects become a table's rows. Any number of them take one statement, with one array of texts a column. */
final class Table<T> {
    private final String name;
    private final List<Column<T>> columns;

    private record Column<T>(String name, String expression, Function<T, @Nullable Object> value) {}

    Table(String name) {
        this(name, List.of());
    }

    private Table(String name, List<Column<T>> columns) {
        this.name = name;
        this.columns = columns;
    }

    Table<T> with(String column, String type, Function<T, @Nullable Object> value) {
        return computing(column, "?::" + type, value);
    }

    /** @param expression SQL in which a question mark stands for the value's text */
    Table<T> computing(String column, String expression, Function<T, @Nullable Object> value) {
        var added = new Column<>(column, expression.replace("?", "unnest(?)") + " as " + column, value);
        return new Table<>(
                name, Stream.concat(columns.stream(), Stream.of(added)).toList());
    }

    /** Arrays that are unnested in the select list are read in step; in a from clause each would be copied first. */
    Statement select(Collection<T> rows) {
        List<Object> arrays = new ArrayList<>();
        for (Column<T> column : columns) {
            String[] texts = new String[rows.size()];
            int i = 0;
            for (T row : rows) {
                Object value = column.value().apply(row);
                texts[i++] = value == null ? null : value.toString();
            }
            arrays.add(texts);
        }
        return new Statement("select " + list(Column::expression), arrays, rows.isEmpty());
    }

    Statement insert(Collection<T> rows) {
        return select(rows).between("insert into " + name + " as old (" + list(Column::name) + ") ", "");
    }

    /** Leaves a row alone if it is the same, and does not count it. */
    Statement upsert(Collection<T> rows, String key) {
        return insert(rows)
                .followedBy("on conflict (%s) do update set (%s) = (%s) where old is distinct from excluded"
                        .formatted(key, list(Column::name), list(column -> "excluded." + column.name())));
    }

    /** The columns must make up a key. */
    Statement delete(Collection<T> rows) {
        return select(rows).between("delete from " + name + " where (" + list(Column::name) + ") in (", ")");
    }

    private String list(Function<Column<T>, String> part) {
        return columns.stream().map(part).collect(Collectors.joining(", "));
    }
}
