package io.hopcount.standalone.backup;

import io.hopcount.standalone.host.ProgressBar;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.postgresql.copy.CopyOut;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** One session on Postgres, always in a transaction. Tables and sequences are found in the catalog. */
final class Database implements AutoCloseable {
    private static final String OURS =
            " c.relnamespace::regnamespace::text in ('" + String.join("', '", Migrations.SCHEMAS) + "') ";

    /** Unlogged tables, such as the visitors' salts, stay out. So does what belongs to one installation. */
    private static final String TABLES = "select c.oid::regclass::text from pg_class c where" + OURS + """
            and relkind = 'r' and relpersistence = 'p' and relname <> 'flyway_schema_history'
            and c.oid::regclass::text not in ('query.journals', 'query.cache_epoch') order by 1""";

    /** In the order of dropping. */
    private static final String KEYS_AND_INDEXES = """
            select 1, format('alter table %s drop constraint %I', conrelid::regclass, conname) as removal,
                   format('alter table %s add constraint %I %s', conrelid::regclass, conname,
                          pg_get_constraintdef(k.oid)) as creation
            from pg_constraint k join pg_class c on c.oid = conrelid where contype = 'f' and conparentid = 0 and""" + OURS + """
            union all
            select 2, format('drop index %s', c.oid::regclass), pg_get_indexdef(c.oid) from pg_class c
            where relkind = 'i' and not relispartition
              and not exists (select from pg_constraint where conindid = c.oid and contype <> 'f') and""" + OURS + "order by 1";

    private record Definition(String removal, String creation) {}

    final JdbcClient jdbc;
    private final Connection connection;
    private final CopyManager copy;

    Database(DataSource source) throws SQLException {
        connection = source.getConnection();
        copy = connection.unwrap(PGConnection.class).getCopyAPI();
        jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        // With this search path, the catalog names everything with its schema.
        execute("set search_path = pg_catalog; set statement_timeout = 0; set idle_in_transaction_session_timeout = 0");
        connection.setAutoCommit(false);
    }

    /** Until the next call, every read sees this moment. */
    void takeSnapshot() throws SQLException {
        connection.rollback();
        execute("set transaction isolation level repeatable read, read only");
        jdbc.sql("select 1").query(Integer.class).single();
    }

    void commit() throws SQLException {
        connection.commit();
    }

    boolean isEmpty() {
        return jdbc.sql("select count(*) = 0 from pg_stat_user_tables")
                .query(Boolean.class)
                .single();
    }

    Map<String, Long> sequences() {
        Map<String, Long> values = new TreeMap<>();
        jdbc.sql("select c.oid::regclass::text, pg_sequence_last_value(c.oid) from pg_class c where relkind = 'S' and"
                        + OURS)
                .query(row -> {
                    if (row.getObject(2) != null) {
                        values.put(row.getString(1), row.getLong(2));
                    }
                });
        return values;
    }

    void dump(ArchiveWriter archive, PrintWriter out) throws SQLException, IOException {
        List<String> tables = tables();
        long rows = tables.stream()
                .mapToLong(table -> jdbc.sql("select count(*) from " + table)
                        .query(Long.class)
                        .single())
                .sum();
        ProgressBar bar = new ProgressBar(out, "Rows", rows);
        long done = 0;
        for (String table : tables) {
            OutputStream entry = archive.begin(Manifest.TABLES + table);
            CopyOut lines = copy.copyOut("copy " + table + " to stdout (header)");
            entry.write(Objects.requireNonNull(lines.readFromCopy()));
            for (byte[] line = lines.readFromCopy(); line != null; line = lines.readFromCopy()) {
                entry.write(line);
                bar.show(++done);
            }
        }
    }

    /** Foreign keys and indexes are made again afterwards, which is quicker and lets the tables come in any order. */
    void load(Archive archive) throws SQLException, IOException {
        List<String> tables = tables();
        List<Definition> setAside = new ArrayList<>(
                jdbc.sql(KEYS_AND_INDEXES).query(Definition.class).list());
        setAside.forEach(definition -> execute(definition.removal()));
        for (String table : tables) {
            execute("truncate " + table);
            try (InputStream rows = archive.read(Manifest.TABLES + table)) {
                copy.copyIn("copy " + table + " from stdin (header match, freeze)", rows);
            }
        }
        Collections.reverse(setAside);
        setAside.forEach(definition -> execute(definition.creation()));
        archive.manifest()
                .sequences()
                .forEach((name, value) -> jdbc.sql("select setval(?::regclass, ?)")
                        .params(name, value)
                        .query(Long.class)
                        .single());
        execute("analyze " + String.join(", ", tables));
    }

    private List<String> tables() {
        return jdbc.sql(TABLES).query((row, n) -> row.getString(1)).list();
    }

    private void execute(String sql) {
        jdbc.sql(sql).update();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
