package io.hopcount.standalone.cli;

import io.hopcount.command.setup.Recovery;
import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.servers.Connections;
import java.io.IOException;
import java.io.PrintWriter;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.core.simple.JdbcClient;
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
        ConfigurableEnvironment settings = settingsWithoutLog();
        String appUrl = settings.getRequiredProperty("hopcount.app-url");
        Recovery recovery =
                new Recovery(JdbcClient.create(Connections.toRunning(settings).database()), appUrl);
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
}
