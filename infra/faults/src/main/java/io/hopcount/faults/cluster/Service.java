package io.hopcount.faults.cluster;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One node of a service: its own jar, configured from the environment alone. */
public final class Service extends Member {

    public final String redirects;
    public final String app;
    private final String module;
    private final Map<String, String> settings;

    Service(String name, String module, String host, Map<String, String> shared, Site site)
            throws IOException, InterruptedException {
        super(name, site);
        this.module = module;
        redirects = "http://" + host + ":9080";
        app = "http://" + host + ":9081";
        settings = new HashMap<>(shared);
        settings.putAll(Map.of(
                "HOPCOUNT_DATA_DIR",
                disk.root().toString(),
                "HOPCOUNT_BIND_ADDRESS",
                host,
                "HOPCOUNT_REDIRECT_PORT",
                "9080",
                "HOPCOUNT_APP_PORT",
                "9081"));
    }

    @Override
    ProcessBuilder program() throws IOException {
        try (DirectoryStream<Path> jars =
                Files.newDirectoryStream(site.home().resolve(module + "/target"), "*-service.jar")) {
            // Each kill would leave a native library behind.
            String temporary =
                    "-Djava.io.tmpdir=" + Files.createDirectories(disk.root().resolve("tmp"));
            ProcessBuilder program = new ProcessBuilder(
                    Site.java(temporary, "-jar", jars.iterator().next().toString()));
            program.environment().clear();
            program.environment().putAll(settings);
            return program;
        }
    }

    @Override
    public boolean isReady() throws InterruptedException {
        return Http.get(app + "/actuator/health/readiness").status() == 200;
    }

    /** The sum of a metric's series, by its name in Prometheus. */
    public double metric(String metric) throws InterruptedException {
        return Http.get(app + "/actuator/prometheus", "Authorization", "Bearer " + metricsToken(site))
                .expect(200)
                .body()
                .lines()
                .filter(line -> line.startsWith(metric + " ") || line.startsWith(metric + "{"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .reduce(Double::sum)
                .orElseThrow();
    }

    static String metricsToken(Site site) {
        return "metrics-" + site.secret();
    }
}
