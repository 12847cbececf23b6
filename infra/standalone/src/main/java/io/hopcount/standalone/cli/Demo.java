package io.hopcount.standalone.cli;

import io.hopcount.standalone.Instance;
import io.hopcount.standalone.demo.DemoData;
import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.servers.EmbeddedServers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.StandardEnvironment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Run in a data folder of its own, which the first run fills with a year of synthetic traffic.",
        showDefaultValues = true)
final class Demo extends Verb {
    /** Made-up clicks can never be taken out again, so they go only into a folder that the demo itself began. */
    private static final String MARKER = "demo";

    private static final int MAX_LINKS = 1_000_000;

    @Option(names = "--data-dir", paramLabel = "FOLDER", description = "The demo's data folder.")
    Path folder = Path.of("data-demo");

    @Option(names = "--links", paramLabel = "N", description = "How many links to make.")
    int links = 36;

    @Option(names = "--clicks", paramLabel = "N", description = "How many clicks to send, bots' included.")
    long clicks = 200_000;

    @Option(names = "--live", description = "Go on sending a few clicks a second.")
    boolean live;

    @Option(names = "--exit", description = "Stop once the folder is filled.")
    boolean exit;

    @Override
    void run(PrintWriter out) throws Exception {
        if (links < 1 || links > MAX_LINKS || clicks < 0) {
            throw new CannotRun("--links must be from 1 to 1000000, and --clicks 0 or more.");
        }
        if (!EmbeddedServers.allEmbedded(Binder.get(new StandardEnvironment()))) {
            throw new CannotRun("The demo runs only on its own servers; unset the SPRING_ settings for yours.");
        }
        requireOwnFolder();
        out.println("Starting the demo in " + folder + "...");
        Instance instance = Foreground.start(Map.of("hopcount.data-dir", folder.toString()), out);
        DemoData data = new DemoData(instance.context(), out);
        if (data.isEmpty()) {
            data.fill(links, clicks);
        } else {
            out.println("The folder has its links already. To fill it afresh, delete it.");
        }
        out.println(Greeting.of(instance));
        if (!exit) {
            if (live) {
                data.keepClicking();
            }
            Foreground.runUntilStopped();
        }
    }

    private void requireOwnFolder() throws IOException {
        if (Files.exists(folder.resolve(MARKER))) {
            return;
        }
        String[] entries = folder.toFile().list();
        if (Files.exists(folder) && (entries == null || entries.length > 0)) {
            throw new CannotRun(folder + " is not the demo's; give --data-dir a new or empty folder.");
        }
        try (var created = DataFolder.lock(folder)) {
            created.write(MARKER, "The clicks in this folder are synthetic.\n");
        }
    }
}
