package io.hopcount.standalone.cli;

import io.hopcount.standalone.backup.ArchiveWriter;
import io.hopcount.standalone.backup.Capture;
import io.hopcount.standalone.servers.Connections;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.core.env.ConfigurableEnvironment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Write links, accounts, statistics and retained clicks to one file. Hopcount may be running or"
                + " stopped; use the same settings. The file holds secrets.")
final class Backup extends Maintenance {
    @Parameters(paramLabel = "FILE", description = "Where to write. An earlier backup there is replaced.")
    private Path file = Path.of("");

    Backup() {
        super("backup");
    }

    @Override
    void maintain(ConfigurableEnvironment settings, PrintWriter out) throws Exception {
        try (ArchiveWriter archive = ArchiveWriter.create(file)) {
            out.println("Backing up to " + file + "...");
            try (Connections servers = Connections.toExisting(settings)) {
                Capture.run(servers, archive, out);
            }
        }
        out.printf("Wrote %s (%,d bytes). It holds secrets, so keep it private.%n", file, Files.size(file));
    }
}
