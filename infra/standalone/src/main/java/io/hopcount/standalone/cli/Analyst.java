package io.hopcount.standalone.cli;

import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.servers.AnalystFiles;
import io.hopcount.standalone.servers.Connections;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;

@Command(name = "analyst", description = "Print the read-only logins for the click topics and the SQL views.")
final class Analyst extends Verb {
    @Override
    void run(PrintWriter out) throws IOException {
        Path folder = Connections.dataFolder(settingsWithoutLog());
        Path kcat = folder.resolve(AnalystFiles.KCAT);
        Path javaClient = folder.resolve(AnalystFiles.KAFKA_CLIENT);
        Path postgres = folder.resolve(AnalystFiles.POSTGRES_URL);
        if (!Files.exists(kcat) && !Files.exists(postgres)) {
            throw new CannotRun("Found no logins in " + folder
                    + "; start Hopcount once on its embedded servers, or set HOPCOUNT_DATA_DIR.");
        }
        if (Files.exists(kcat)) {
            out.println(
                    """
                    Kafka: the topics clicks, link-events and link-totals, in any consumer group whose name
                    does not start with "hopcount".

                      kcat -F "%s" -C -t clicks

                    For Java clients, %s holds:

                    %s""".formatted(kcat, javaClient, Files.readString(javaClient).indent(2)));
        }
        if (Files.exists(postgres)) {
            out.println("Postgres: the views of the schema \"reporting\".\n\n  "
                    + Files.readString(postgres).strip());
        }
    }
}
