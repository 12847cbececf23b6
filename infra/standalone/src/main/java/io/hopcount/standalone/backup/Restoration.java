package io.hopcount.standalone.backup;

import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.servers.Connections;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.common.TopicPartition;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Loads a backup into empty servers. No service can start on them until the last transaction here has committed. */
public final class Restoration {
    /** Two restores of one backup would otherwise go on from the same counter, if it was ahead of the clock. */
    private static final int CODES_SKIPPED_A_SECOND = 1000;

    private record Cursor(UUID webhookId, String topic, int partition, long nextOffset) {
        TopicPartition where() {
            return new TopicPartition(topic, partition);
        }
    }

    private Restoration() {}

    public static void run(Archive archive, Connections servers, PrintWriter out) throws Exception {
        try (Database database = new Database(servers.database());
                Broker broker = new Broker(servers.kafka())) {
            requireEmpty(database, broker);
            database.commit();
            Migrations.migrateTo(archive.manifest().migrations(), servers.database());

            archive.showProgress(out, "Load kB");
            TopicLoader topics = new TopicLoader(broker, archive);
            topics.create();
            database.load(archive);
            List<Cursor> cursors = webhookCursors(database.jdbc, archive.manifest());
            database.commit();

            cursors.forEach(cursor -> topics.of(cursor.where()).follow(cursor.nextOffset()));
            topics.load();

            cursors.forEach(cursor -> move(cursor, topics, database.jdbc));
            skipCodes(database.jdbc, archive.takenAt());
            Migrations.allowStarts(database.jdbc);
            database.commit();
        }
    }

    private static void requireEmpty(Database database, Broker broker) throws ExecutionException, InterruptedException {
        if (!database.isEmpty()) {
            throw new CannotRun("The database is not empty; restore into a new data folder or a new database.");
        }
        List<String> taken = broker.topicNames();
        if (!taken.isEmpty()) {
            throw new CannotRun("Kafka already has Hopcount's topics (" + String.join(", ", taken)
                    + "); restore beside a broker that has none.");
        }
    }

    private static List<Cursor> webhookCursors(JdbcClient jdbc, Manifest manifest) {
        return jdbc.sql(
                        "select webhook_id, topic, partition, next_offset from command.webhook_cursors where topic_id in (:ids)")
                .param("ids", manifest.topics().stream().map(Manifest.Topic::id).toList())
                .query(Cursor.class)
                .list();
    }

    /** Left alone, it would be placed by time, and repeat some clicks. */
    private static void move(Cursor cursor, TopicLoader topics, JdbcClient jdbc) {
        jdbc.sql("""
                update command.webhook_cursors set topic_id = ?, next_offset = ?
                where webhook_id = ? and topic = ? and partition = ?""")
                .params(topics.newId(cursor.topic()), topics.of(cursor.where()).positionOf(cursor.nextOffset()))
                .params(cursor.webhookId(), cursor.topic(), cursor.partition())
                .update();
    }

    private static void skipCodes(JdbcClient jdbc, Instant takenAt) {
        long age = Math.max(0, Duration.between(takenAt, Instant.now()).toSeconds());
        jdbc.sql("select setval('command.code_counter', command.skip_codes_after_restore() + ?)")
                .param(age * CODES_SKIPPED_A_SECOND)
                .query(Long.class)
                .single();
    }
}
