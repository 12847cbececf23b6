package io.hopcount.standalone.servers;

import io.hopcount.standalone.host.ChildProcess;
import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.host.Ports;
import io.hopcount.testing.Stack;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A streaming replica of the shared stack's Postgres, made from a copy of its files in backup mode. */
public final class PostgresReplica implements AutoCloseable {
    private final int port = Ports.free();
    private final DataFolder folder;
    private final Path programs;
    private final DataSource source;
    /** Its temporary slot keeps the log that the replica will need. */
    private final Connection backup;

    private ChildProcess process;

    public PostgresReplica(Stack stack, Path parent) throws IOException, SQLException {
        Environment settings = stack.context().getEnvironment();
        String user = settings.getProperty("spring.datasource.username");
        String password = settings.getProperty("spring.datasource.password");
        folder = DataFolder.lock(parent.resolve("replica"));
        programs = Path.of(settings.getProperty("hopcount.programs-dir"));
        source = new DriverManagerDataSource(url(), user, password);
        backup = new DriverManagerDataSource(settings.getProperty("spring.datasource.url"), user, password)
                .getConnection();

        JdbcClient primary = JdbcClient.create(new SingleConnectionDataSource(backup, true));
        text(primary, "select slot_name from pg_create_physical_replication_slot('test_replica', true, true)");
        text(primary, "select pg_backup_start('test', true)::text");
        copy(stack.dataDir().resolve("postgres"), folder.resolve("postgres"));
        folder.write("postgres/backup_label", text(primary, "select labelfile from pg_backup_stop(false)"));
        folder.write("postgres/standby.signal", "");
        folder.write("postgres/postgresql.auto.conf", """
                primary_conninfo = 'host=%s port=%s user=%s password=%s'
                max_standby_streaming_delay = 0
                fsync = off
                """.formatted(
                        Ports.LOOPBACK, text(primary, "show port"), user, password));
    }

    public String url() {
        return "jdbc:postgresql://" + Ports.LOOPBACK + ":" + port + "/hopcount";
    }

    public JdbcClient jdbc() {
        return JdbcClient.create(source);
    }

    public void start() throws IOException, InterruptedException {
        var cluster = new PostgresCluster(folder, BundledPrograms.postgres(programs));
        process = new ChildProcess("Replica", cluster.serverCommand(port, 16), "INT");
        process.awaitReady(this::answers);
    }

    public void stop() throws IOException, InterruptedException {
        if (process != null) {
            process.stop();
            process = null;
        }
    }

    private boolean answers() {
        try (Connection connection = source.getConnection()) {
            return !connection.isClosed();
        } catch (SQLException e) {
            return false;
        }
    }

    private static String text(JdbcClient jdbc, String sql) {
        return jdbc.sql(sql).query(String.class).single();
    }

    /** The log is streamed instead, and it makes up for files that change or vanish meanwhile. */
    private static void copy(Path from, Path to) throws IOException {
        Files.walkFileTree(from, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes)
                    throws IOException {
                Files.copy(directory, to.resolve(from.relativize(directory)), StandardCopyOption.COPY_ATTRIBUTES);
                return directory.endsWith("pg_wal") || directory.endsWith("pg_replslot")
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                try {
                    if (!file.endsWith("postmaster.pid")) {
                        Files.copy(file, to.resolve(from.relativize(file)));
                    }
                    return FileVisitResult.CONTINUE;
                } catch (NoSuchFileException e) {
                    return visitFileFailed(file, e);
                }
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                return failure instanceof NoSuchFileException
                        ? FileVisitResult.CONTINUE
                        : super.visitFileFailed(file, failure);
            }
        });
    }

    @Override
    public void close() throws IOException, InterruptedException, SQLException {
        try (backup;
                folder) {
            stop();
        }
    }
}
