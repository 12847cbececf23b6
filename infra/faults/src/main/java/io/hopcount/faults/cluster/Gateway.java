package io.hopcount.faults.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.springframework.core.io.ClassPathResource;

/** nginx with the shipped configuration, but for where its files lie, and this cluster's nodes.conf. */
public final class Gateway extends Member {

    public static final String REDIRECTS = "http://127.0.0.1:8080";
    public static final String APP = "http://127.0.0.1:8081";

    Gateway(Site site) throws IOException, InterruptedException {
        super("gateway", site);
    }

    @Override
    ProcessBuilder program() throws IOException {
        Path config = Files.writeString(
                disk.root().resolve("nginx.conf"),
                Files.readString(site.home().resolve("infra/gateway/nginx.conf"))
                        .replace("/tmp/", ""));
        try (InputStream nodes = new ClassPathResource("nodes.conf").getInputStream()) {
            Files.copy(nodes, disk.root().resolve("nodes.conf"), StandardCopyOption.REPLACE_EXISTING);
        }
        return new ProcessBuilder(Site.unprivileged(
                "nginx", "-p", disk.root().toString(), "-c", config.toString(), "-e", "stderr", "-g", "daemon off;"));
    }

    @Override
    boolean isReady() throws InterruptedException {
        return Http.get(APP + "/actuator/health/readiness").status() == 200;
    }
}
