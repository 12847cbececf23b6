package io.hopcount.standalone.cli;

import io.hopcount.command.setup.Recovery;
import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.Ports;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.ResourcePropertySource;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "recover",
        description =
                "Print a one-time link that sets a new password. Run it beside a running Hopcount, with the same settings.")
final class Recover extends Verb {
    @Parameters(arity = "0..1", paramLabel = "EMAIL", description = "The account; by default the first administrator.")
    private String email = "";

    @Override
    void run(PrintWriter out) throws IOException {
        StandardEnvironment settings = new StandardEnvironment();
        String appUrl = settings.resolvePlaceholders("${hopcount.app-url:http://localhost:${hopcount.app-port:8081}}");
        Recovery recovery = new Recovery(JdbcClient.create(database(settings)), appUrl);
        try {
            out.println(
                    email.isEmpty()
                            ? recovery.forAdministrator()
                            : recovery.forEmail(email)
                                    .orElseThrow(() -> new CannotRun("No account has the email " + email + ".")));
        } catch (CannotGetJdbcConnectionException e) {
            throw new CannotRun(
                    "Cannot reach Postgres; start Hopcount, and run this beside it with the same settings.", e);
        }
    }

    private static DataSource database(StandardEnvironment settings) throws IOException {
        String outside = settings.getProperty("spring.datasource.url");
        if (outside != null) {
            return new DriverManagerDataSource(
                    outside,
                    settings.getProperty("spring.datasource.username", ""),
                    settings.getProperty("spring.datasource.password", ""));
        }
        Path kept = dataFolder().resolve("servers.properties");
        if (!Files.exists(kept)) {
            throw new CannotRun("Found no Hopcount in " + dataFolder() + "; set HOPCOUNT_DATA_DIR to its data folder.");
        }
        settings.getPropertySources().addLast(new ResourcePropertySource(new FileSystemResource(kept)));
        String port = settings.resolvePlaceholders("${hopcount.postgres-port:${postgres.port:0}}");
        return new DriverManagerDataSource(
                "jdbc:postgresql://" + Ports.LOOPBACK + ":" + port + "/hopcount",
                "hopcount",
                settings.getProperty("postgres.password", ""));
    }
}
