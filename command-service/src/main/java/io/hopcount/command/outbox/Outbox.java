package io.hopcount.command.outbox;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The outbox table, over a connection of its own. Losing the connection loses the lock and every use of it. */
final class Outbox implements AutoCloseable {
    private static final int MAX_ROWS = 2000;
    private static final int MAX_BYTES = 8 << 20;
    private static final int VACUUM_AFTER_ROWS = 50_000;
    private static final int SILENCE_LIMIT_MILLIS = 30_000;

    private final Connection connection;
    private final JdbcClient jdbc;
    private long deletedSinceVacuum;

    /** One record of a {@link Parcel}. */
    record Row(long parcel, boolean last, String linkId, String json) {}

    /** @param all nothing else had been committed when the read began */
    record Batch(List<Row> rows, boolean all, long readAtNanos) {

        /** Whether Postgres will let this relay keep its lock for so much longer, even if it says nothing more. */
        boolean isLockedFor(Duration longer) {
            return Duration.ofNanos(System.nanoTime() - readAtNanos)
                            .plus(longer)
                            .toMillis()
                    < SILENCE_LIMIT_MILLIS;
        }
    }

    Outbox(DataSource unpooled) throws SQLException {
        connection = unpooled.getConnection();
        connection.setNetworkTimeout(Runnable::run, SILENCE_LIMIT_MILLIS);
        jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }

    boolean tryLock() {
        // A delete that a crash undoes only repeats a record. A relay that has gone silent must lose the lock.
        jdbc.sql("set synchronous_commit = off; set enable_seqscan = off;"
                        + " set idle_session_timeout = %1$s; set tcp_user_timeout = %1$s"
                                .formatted(SILENCE_LIMIT_MILLIS))
                .update();
        return jdbc.sql("select pg_try_advisory_lock(hashtext('hopcount.outbox-relay'))")
                .query(Boolean.class)
                .single();
    }

    /** From the lowest id each time: a cursor would skip a row that commits after a higher one. */
    Batch read() {
        long readAtNanos = System.nanoTime();
        List<List<Row>> parcels = jdbc.sql("""
                        select id, case when sum(records) over earlier - records < ? and sum(bytes) over earlier - bytes < ?
                                        then packed end
                        from (select * from command.outbox order by id limit ?) as oldest
                        window earlier as (order by id) order by id""")
                .params(MAX_ROWS, MAX_BYTES, MAX_ROWS)
                .query((row, n) -> {
                    byte[] packed = row.getBytes(2);
                    return packed == null ? List.<Row>of() : Parcel.open(row.getLong(1), packed);
                })
                .list();
        boolean all = parcels.size() < MAX_ROWS && parcels.stream().noneMatch(List::isEmpty);
        return new Batch(parcels.stream().flatMap(List::stream).toList(), all, readAtNanos);
    }

    /** A parcel goes only with its last record; until then all of it is sent again. */
    void delete(List<Row> rows) {
        if (rows.isEmpty()) {
            return;
        }
        jdbc.sql("delete from command.outbox where id = any(?)")
                .param(rows.stream().filter(Row::last).mapToLong(Row::parcel).toArray())
                .update();
        deletedSinceVacuum += rows.size();
        if (deletedSinceVacuum >= VACUUM_AFTER_ROWS) {
            // Each read steps over the dead rows, and autovacuum comes only once a minute.
            jdbc.sql("vacuum (skip_locked, truncate false) command.outbox").update();
            deletedSinceVacuum = 0;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
