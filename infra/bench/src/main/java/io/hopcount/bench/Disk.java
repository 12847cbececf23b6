package io.hopcount.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** The bytes in each store at one moment: tables with their indexes, topics' logs, and Streams' files. */
record Disk(Map<String, Long> ofLinks, Map<String, Long> ofClicks) {
    static final Disk EMPTY = new Disk(Map.of(), Map.of());
    private static final double LEAST_SHARE_LISTED = 0.005;

    static Disk of(Rig rig) throws IOException {
        Disk disk = new Disk(new TreeMap<>(), new TreeMap<>());
        rig.database.sql("""
                        select schemaname, relname, pg_total_relation_size(relid) from pg_stat_user_tables
                        where schemaname in ('command', 'analytics') and relname <> 'outbox'""").query(row -> {
            (row.getString(1).equals("command") ? disk.ofLinks : disk.ofClicks)
                    .put("Postgres: `" + row.getString(2) + "`", row.getLong(3));
        });
        for (File partition : children(rig.product.data.resolve("kafka").toFile())) {
            String topic = partition.getName().replaceFirst("-\\d+$", "");
            if (partition.isDirectory() && !topic.startsWith("__")) {
                (topic.startsWith("link-events") ? disk.ofLinks : disk.ofClicks)
                        .merge("Kafka: `" + topic + "`", bytesIn(partition.toPath(), ".log"), Long::sum);
            }
        }
        disk.ofClicks.put("Streams state", bytesIn(rig.product.data.resolve("streams"), ""));
        return disk;
    }

    /** Files may vanish meanwhile, and then count as empty. */
    static long bytesIn(Path folder, String suffix) {
        long bytes = 0;
        for (File file : children(folder.toFile())) {
            if (file.isDirectory()) {
                bytes += bytesIn(file.toPath(), suffix);
            } else if (file.getName().endsWith(suffix)) {
                bytes += file.length();
            }
        }
        return bytes;
    }

    void reportLinks(Disk before, long links, Report report) {
        growth(
                "Disk for a link | Bytes",
                before.ofLinks,
                ofLinks,
                bytes -> Figures.count((double) bytes / links),
                report);
    }

    void reportClicks(Disk before, long clicks, String which, Report report) {
        String table = "Disk for a million clicks " + which + " | Size";
        growth(table, before.ofClicks, ofClicks, bytes -> Figures.megabytes(bytes * 1e6 / clicks), report);
    }

    private static void growth(
            String table,
            Map<String, Long> before,
            Map<String, Long> after,
            LongFunction<String> share,
            Report report) {
        Map<String, Long> grown = new TreeMap<>(after);
        grown.replaceAll((store, bytes) -> Math.max(0, bytes - before.getOrDefault(store, 0L)));
        long total = grown.values().stream().mapToLong(Long::longValue).sum();
        grown.forEach((store, bytes) -> {
            if (bytes >= total * LEAST_SHARE_LISTED) {
                report.row(table, store, share.apply(bytes));
            }
        });
        report.row(table, "In all", share.apply(total));
    }

    private static File[] children(File folder) {
        File[] children = folder.listFiles();
        return children == null ? new File[0] : children;
    }
}
