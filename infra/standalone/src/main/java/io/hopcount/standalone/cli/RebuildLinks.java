package io.hopcount.standalone.cli;

import io.hopcount.command.store.Rebuild;
import io.hopcount.standalone.backup.QueryNodes;
import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.host.ProgressBar;
import io.hopcount.standalone.servers.Connections;
import java.io.PrintWriter;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.jdbc.core.simple.JdbcClient;
import picocli.CommandLine.Command;

@Command(
        name = "rebuild",
        description = "Work out every link, code and tag count again from the events, and begin with empty caches."
                + " Stop Hopcount first.")
final class RebuildLinks extends Maintenance {
    RebuildLinks() {
        super("rebuild");
    }

    @Override
    void maintain(ConfigurableEnvironment settings, PrintWriter out) throws Exception {
        if (DataFolder.isInUse(Connections.dataFolder(settings))) {
            throw stillRunning();
        }
        out.println("Rebuilding...");
        try (Connections servers = Connections.toExisting(settings)) {
            JdbcClient jdbc = JdbcClient.create(servers.database());
            if (new QueryNodes(jdbc).anyRunning()) {
                throw stillRunning();
            }
            // First, so that no interruption can leave mended rows behind the old entries in Redis.
            jdbc.sql("update query.cache_epoch set id = gen_random_uuid()").update();
            long events = jdbc.sql("select count(*) from command.link_events")
                    .query(Long.class)
                    .single();
            Rebuild.Report report = Rebuild.run(servers.database(), new ProgressBar(out, "Events", events)::show);
            out.printf(
                    "Rebuilt %,d links from %,d events. Mended: links %,d, codes %,d, tag counts %,d.%n",
                    report.links(), report.events(), report.linksMended(), report.codesMended(), report.tagsMended());
        }
    }

    private static CannotRun stillRunning() {
        return new CannotRun("Hopcount is running, and would go on serving links from its memory; stop it first.");
    }
}
