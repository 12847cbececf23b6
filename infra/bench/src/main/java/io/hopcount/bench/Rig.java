package io.hopcount.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** What the scenarios share: a running Hopcount with its links, and nginx's figures for the same links. */
final class Rig {
    static final Path HOME = Path.of(System.getProperty("bench.home", "infra/bench"));
    static final int REDIRECT_CONNECTIONS = 64;
    static final String PLAIN = "plain";
    private static final Duration IDLE_SETTLING = Duration.ofSeconds(3);

    final Options options;
    final Product product;
    private final Report report;
    private final Path scratch;
    private @Nullable Load nginx;

    Rig(Options options, Report report) throws IOException {
        this.options = options;
        this.report = report;
        this.scratch = Files.createTempDirectory("hopcount-bench");
        this.product = new Product(scratch);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    void setUp() throws Exception {
        report.heading(String.format(
                Locale.ROOT,
                "%d cores, shared with wrk; Java %s; %,d links; %d s a measurement; Hopcount warms up for %d s before each",
                Runtime.getRuntime().availableProcessors(),
                Runtime.version().feature(),
                options.links,
                options.seconds,
                options.warmUpSeconds));
        product.start();
        report.figure("Process", Long.toString(product.pid()));
        Thread.sleep(IDLE_SETTLING.toMillis());
        report.memory("Memory, idle", product);

        Map<String, String> links = createLinks(PLAIN, Map.of());
        try (Nginx server = Nginx.start(scratch.resolve("nginx"), links)) {
            nginx = visits(server.port(), PLAIN).run(options.seconds);
        }
        report.heading("nginx: a 302 from a map, two workers, a buffered access log");
        report.rate("Redirects", nginx.perSecond());
        report.latency("Latency", nginx);
    }

    Load nginx() {
        return Objects.requireNonNull(nginx);
    }

    /** Makes a set of links that all have these options, and returns each one's code and URL. */
    Map<String, String> createLinks(String set, Map<String, ?> linkOptions) throws IOException, InterruptedException {
        Map<String, String> links = new LinkedHashMap<>();
        while (links.size() < options.links) {
            links.putAll(product.api.createLinks(Math.min(Api.MAX_BATCH, options.links - links.size()), linkOptions));
        }
        Files.write(scratch.resolve(set), links.keySet());
        // Hopcount is still relaying the links and compiling, which would slow the next measurement.
        product.awaitQuiet();
        return links;
    }

    /** The standard workload, over one set of links. */
    Wrk visits(int port, String set) {
        return new Wrk(
                "redirects.lua",
                port,
                REDIRECT_CONNECTIONS,
                List.of(scratch.resolve(set).toString()));
    }

    void dismantle() {
        ProcessHandle.current().children().toList().forEach(child -> {
            child.destroy();
            child.onExit().join();
        });
        if (options.keep) {
            report.heading("Kept " + scratch);
        } else {
            FileSystemUtils.deleteRecursively(scratch.toFile());
        }
    }
}
