package io.hopcount.standalone.cli;

import io.hopcount.standalone.backup.Archive;
import io.hopcount.standalone.backup.Restoration;
import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.servers.Connections;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.springframework.core.env.ConfigurableEnvironment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Load a backup into a new data folder, or into the empty Postgres and Kafka that the settings"
                + " name. Start Hopcount afterwards.")
final class Restore extends Maintenance {
    /** What the services keep in the data folder. Beside restored topics, it would make them count wrongly. */
    private static final List<String> LOCAL_STATE = List.of("streams", "journal");

    @Parameters(paramLabel = "FILE", description = "A file that the verb backup wrote.")
    private Path file = Path.of("");

    Restore() {
        super("restore");
    }

    @Override
    void maintain(ConfigurableEnvironment settings, PrintWriter out) throws Exception {
        try (Archive archive = Archive.open(file)) {
            Path folder = Connections.dataFolder(settings);
            if (LOCAL_STATE.stream().map(folder::resolve).anyMatch(Files::exists)) {
                throw new CannotRun(
                        "The data folder " + folder + " is not empty; set HOPCOUNT_DATA_DIR to a new folder.");
            }
            archive.verify(out);
            try (Connections servers = Connections.starting(settings)) {
                Restoration.run(archive, servers, out);
            }
            out.println("Restored the backup of " + archive.takenAt() + ". Start Hopcount with the same settings.");
        }
    }
}
