package io.hopcount.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.springframework.util.FileSystemUtils;

/** The yardstick: about the least work that a redirect with a log line can be. */
record Nginx(Process process, int port) implements AutoCloseable {
    private static final long POLL_MILLIS = 50;

    static Nginx start(Path folder, List<Link> links) throws IOException, InterruptedException {
        int port = Rig.freePort();
        FileSystemUtils.deleteRecursively(folder);
        Files.createDirectories(folder);
        Files.write(
                folder.resolve("links.map"),
                links.stream()
                        .map(link -> "/" + link.code() + " \"" + link.url() + "\";")
                        .toList());
        Files.writeString(folder.resolve("nginx.conf"), """
                daemon off;
                worker_processes 2;
                pid nginx.pid;
                events { worker_connections 1024; }
                http {
                  access_log access.log combined buffer=64k flush=1s;
                  keepalive_requests 100000000;
                  client_body_temp_path temp;
                  proxy_temp_path temp;
                  fastcgi_temp_path temp;
                  uwsgi_temp_path temp;
                  scgi_temp_path temp;
                  map_hash_max_size %s;
                  map_hash_bucket_size 256;
                  map $uri $destination { include links.map; }
                  server {
                    listen 127.0.0.1:%s;
                    if ($destination = "") { return 404; }
                    return 302 $destination;
                  }
                }
                """.formatted(Math.max(2048, links.size() * 4L), port));
        Process process = new ProcessBuilder("nginx", "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr")
                .inheritIO()
                .start();
        // The pid file is written once the port is open.
        while (!Files.exists(folder.resolve("nginx.pid"))) {
            if (!process.isAlive()) {
                throw new IOException("nginx did not start");
            }
            Thread.sleep(POLL_MILLIS);
        }
        return new Nginx(process, port);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
