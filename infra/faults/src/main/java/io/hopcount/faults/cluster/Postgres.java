package io.hopcount.faults.cluster;

import io.hopcount.standalone.host.Programs;
import io.hopcount.standalone.servers.BundledPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Postgres, with the roles of infra/postgres/roles.sql. */
public final class Postgres extends Member {

    private static final String URL = "jdbc:postgresql://127.0.3.1:5432/postgres?sslmode=disable";
    private static final List<String> ROLES = List.of("command", "query", "analytics", "operator", "analyst");

    Postgres(Site site) throws IOException, InterruptedException {
        super("postgres", site);
    }

    @Override
    ProcessBuilder program() throws IOException, InterruptedException {
        Path bin = BundledPrograms.postgres(site.programs());
        Path data = disk.root().resolve("data");
        if (!Files.exists(data)) {
            Path password = Files.writeString(disk.root().resolve("password"), site.secret());
            Programs.run(Site.unprivileged(
                    bin + "/initdb",
                    "--pgdata=" + data,
                    "--username=postgres",
                    "--pwfile=" + password,
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--locale=C.UTF-8"));
            createRoles(bin, data);
        }
        return new ProcessBuilder(Site.unprivileged(
                bin + "/postgres",
                "-D",
                data.toString(),
                "--listen_addresses=127.0.3.1",
                "--unix_socket_directories="));
    }

    /** Before the server listens, as an image's first start does it: a service is never refused for want of a role. */
    private void createRoles(Path bin, Path data) throws IOException, InterruptedException {
        // With -j, a command ends at an empty line after a semicolon.
        StringBuilder script = new StringBuilder(Files.readString(site.home().resolve("infra/postgres/roles.sql")));
        ROLES.forEach(
                role -> script.append("\nalter role hopcount_%s password '%s';\n".formatted(role, site.secret())));
        Process single = new ProcessBuilder(Site.unprivileged(
                        bin + "/postgres", "--single", "-j", "-D", data.toString(), "--exit_on_error=on", "postgres"))
                .redirectInput(Files.writeString(disk.root().resolve("roles.sql"), script)
                        .toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        if (single.waitFor() != 0) {
            throw new IOException("The roles could not be made; see " + log);
        }
    }

    @Override
    boolean isReady() {
        return as("postgres").sql("select true").query(Boolean.class).single();
    }

    /** @param client shows in pg_stat_activity */
    Map<String, String> settings(String role, String client) {
        return Map.of(
                "SPRING_DATASOURCE_URL", URL + "&ApplicationName=" + client,
                "SPRING_DATASOURCE_USERNAME", "hopcount_" + role,
                "SPRING_DATASOURCE_PASSWORD", site.secret());
    }

    public JdbcClient as(String user) {
        return JdbcClient.create(new JdbcTemplate(new DriverManagerDataSource(URL, user, site.secret())));
    }

    /** The names of the command nodes that hold the outbox relay's lock: one, or none for a moment. */
    public List<String> relays() {
        return as("postgres").sql("""
                        select application_name from pg_locks join pg_stat_activity using (pid)
                        where locktype = 'advisory' and granted and objid = hashtext('hopcount.outbox-relay')::oid""").query((row, n) -> row.getString(1)).list();
    }

    public String startedAt() {
        return as("postgres")
                .sql("select pg_postmaster_start_time()::text")
                .query(String.class)
                .single();
    }
}
