package io.hopcount.faults.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

public final class Cluster {

    /** Room for a minute without Kafka at the suite's usual load, and soon filled by a burst. */
    private static final String JOURNAL_SIZE = "8MB";

    public final Site site;
    public final Postgres postgres;
    public final Redis redis;
    public final Kafka kafka;
    public final Gateway gateway;
    public final List<Service> queries;
    public final List<Service> commands;
    public final List<Service> analytics;

    public Cluster(Site site) throws IOException, InterruptedException {
        this.site = site;
        postgres = new Postgres(site);
        redis = new Redis(site);
        kafka = new Kafka(site);
        gateway = new Gateway(site);
        queries = pair("query", "query-service", "127.0.1.");
        commands = pair("command", "command-service", "127.0.2.");
        analytics = pair("analytics", "analytics-streams", "127.0.6.");
    }

    private List<Service> pair(String role, String module, String network) throws IOException, InterruptedException {
        List<Service> nodes = new ArrayList<>();
        for (int number = 1; number <= 2; number++) {
            String name = role + "-" + number;
            Map<String, String> settings = serverSettings(role, name);
            settings.putAll(Map.of(
                    "HOPCOUNT_BASE_URL",
                    Gateway.REDIRECTS,
                    "HOPCOUNT_APP_URL",
                    Gateway.APP,
                    "HOPCOUNT_BOOTSTRAP_API_KEY",
                    site.secret(),
                    "HOPCOUNT_METRICS_TOKEN",
                    Service.metricsToken(site),
                    "HOPCOUNT_RATE_LIMIT_ENABLED",
                    "false",
                    "HOPCOUNT_CLICK_PARTITIONS",
                    "4",
                    "HOPCOUNT_JOURNAL_SIZE",
                    JOURNAL_SIZE));
            nodes.add(new Service(name, module, network + number, settings, site));
        }
        return List.copyOf(nodes);
    }

    private Map<String, String> serverSettings(String role, String client) {
        Map<String, String> settings = new HashMap<>(postgres.settings(role, client));
        settings.putAll(redis.settings());
        settings.putAll(kafka.settings());
        return settings;
    }

    public List<Service> services() {
        return Stream.of(commands, queries, analytics).flatMap(List::stream).toList();
    }

    public List<Member> members() {
        return Stream.of(List.of(postgres, redis), kafka.brokers, services(), List.of(gateway))
                .<Member>flatMap(List::stream)
                .toList();
    }

    public Api administrator() {
        return new Api(site.secret());
    }

    /** Starts everything in a random order, and Postgres only once a service is waiting for it. */
    public void start(Random random) throws Exception {
        List<Member> order = new ArrayList<>(members());
        order.remove(postgres);
        Collections.shuffle(order, random);
        for (Member member : order) {
            member.launch();
        }
        Service first = (Service)
                order.stream().filter(Service.class::isInstance).findFirst().orElseThrow();
        Wait.until(
                first + " waits for Postgres", () -> Files.readString(first.log).contains("Waiting for Postgres"));
        postgres.launch();
        awaitReady();
    }

    public void awaitReady() throws InterruptedException {
        for (Member member : members()) {
            member.awaitReady();
        }
        kafka.awaitInSync();
    }

    /** Runs a verb of the launcher, such as backup, against this cluster's servers. */
    public void operate(String verb, Path file) throws IOException, InterruptedException {
        Path log = site.work().resolve(verb + ".log");
        ProcessBuilder program = new ProcessBuilder(
                        Site.java("-jar", site.standaloneJar().toString(), verb, file.toString()))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        program.environment().clear();
        program.environment().putAll(serverSettings("operator", verb));
        program.environment()
                .put("HOPCOUNT_DATA_DIR", site.work().resolve("operator").toString());
        if (program.start().waitFor() != 0) {
            throw new IOException(verb + " failed: " + Files.readString(log));
        }
    }
}
