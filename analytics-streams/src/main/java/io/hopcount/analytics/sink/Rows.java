package io.hopcount.analytics.sink;

import io.hopcount.analytics.increment.Counts;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Many rows as one array parameter for each column, for a statement that {@code unnest}s them. */
final class Rows<T> {
    @SuppressWarnings("ArrayRecordComponent")
    private record Column(String type, Object[] values) {}

    private final Collection<T> rows;
    private final List<Column> columns = new ArrayList<>();

    Rows(Collection<T> rows) {
        this.rows = rows;
    }

    Rows<T> uuid(Function<T, UUID> value) {
        return with("uuid", rows.stream().map(value).toArray(UUID[]::new));
    }

    Rows<T> text(Function<T, String> value) {
        return with("text", rows.stream().map(value).toArray(String[]::new));
    }

    Rows<T> integer(ToIntFunction<T> value) {
        return with("int4", rows.stream().map(value::applyAsInt).toArray(Integer[]::new));
    }

    Rows<T> bigint(ToLongFunction<T> value) {
        return with("int8", rows.stream().map(value::applyAsLong).toArray(Long[]::new));
    }

    /** Three columns: clicks, visitors and bots. */
    Rows<T> counts(Function<T, Counts> value) {
        return bigint(row -> value.apply(row).clicks)
                .bigint(row -> value.apply(row).visitors)
                .bigint(row -> value.apply(row).bots);
    }

    void execute(Connection connection, String sql) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < columns.size(); i++) {
                Column column = columns.get(i);
                statement.setArray(i + 1, connection.createArrayOf(column.type(), column.values()));
            }
            statement.executeUpdate();
        }
    }

    private Rows<T> with(String type, Object[] values) {
        columns.add(new Column(type, values));
        return this;
    }
}
