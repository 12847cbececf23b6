package io.hopcount.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Work that is done once and takes a while. */
final class Jobs {
    private Jobs() {}

    static void row(String name, Duration time, String size, Rig rig) {
        rig.report.row("Job | Time | Size", name, Figures.seconds(time), size);
    }

    static void backup(Rig rig) throws IOException, InterruptedException {
        rig.ready();
        Path file = rig.scratch.resolve("backup.zip");
        long clicks = Counting.visits(rig.api.get("/stats"));
        Duration time = rig.product.verb("backup", file.toString());
        String size = "%,d links and %,d clicks in %s"
                .formatted(rig.database.links(), clicks, Figures.megabytes(Files.size(file)));
        row("Backup, while running", time, size, rig);
        Files.delete(file);
    }

    /** Leaves Hopcount stopped. */
    static void rebuild(Rig rig) throws IOException, InterruptedException {
        if (!rig.product.isRunning()) {
            rig.ready();
        }
        long events = rig.database.events();
        rig.product.stop();
        row("Rebuild", rig.product.verb("rebuild"), Figures.count(events) + " events", rig);
    }

    static void exports(Rig rig) throws IOException, InterruptedException {
        rig.ready();
        LocalDate until = LocalDate.now(ZoneOffset.UTC).minusDays(2);
        export("Export of all links", "/exports/links", rig);
        export("Export of statistics, by day and country", "/exports/stats?interval=day&groupBy=country", rig);
        export("Export of 30 days' single clicks", "/exports/clicks?from=" + until.minusDays(30) + "&to=" + until, rig);
    }

    private static void export(String name, String path, Rig rig) throws IOException, InterruptedException {
        Instant start = Instant.now();
        long bytes = 0;
        long lines = 0;
        try (InputStream csv = rig.api.open(path)) {
            byte[] buffer = new byte[1 << 16];
            for (int read; (read = csv.read(buffer)) >= 0; bytes += read) {
                for (int at = 0; at < read; at++) {
                    lines += buffer[at] == '\n' ? 1 : 0;
                }
            }
        }
        String size = "%,d rows in %s".formatted(lines - 1, Figures.megabytes(bytes));
        row(name, Duration.between(start, Instant.now()), size, rig);
    }
}
