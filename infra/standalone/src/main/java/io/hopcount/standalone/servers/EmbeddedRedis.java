package io.hopcount.standalone.servers;

import io.hopcount.standalone.host.ChildProcess;
import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.host.KeptValues;
import io.hopcount.standalone.host.Ports;
import io.hopcount.standalone.host.Programs;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A bounded cache that stores nothing on disk. The machine's own Valkey or Redis is preferred to the bundled one. */
public final class EmbeddedRedis implements Server {
    private final DataFolder folder;
    private final ServerSettings settings;
    private final int port = Ports.free();
    private final String password;
    private @Nullable ChildProcess process;

    EmbeddedRedis(DataFolder folder, KeptValues kept, ServerSettings settings) throws IOException {
        this.folder = folder;
        this.settings = settings;
        this.password = kept.password("redis");
    }

    @Override
    public Map<String, String> clientSettings() {
        return Map.of(
                "spring.data.redis.host",
                Ports.LOOPBACK,
                "spring.data.redis.port",
                Integer.toString(port),
                "spring.data.redis.password",
                password);
    }

    @Override
    public synchronized void start() throws IOException, InterruptedException {
        // In a file, since every user of the machine can read a command line.
        Path config = folder.write("redis/redis.conf", """
                bind %s
                port %s
                requirepass %s
                save ""
                appendonly no
                maxmemory %s
                maxmemory-policy allkeys-lru
                """.formatted(
                        Ports.LOOPBACK, port, password, settings.redisMemory().toBytes()));
        List<String> command = List.of(
                program().toString(),
                config.toString(),
                "--dir",
                folder.resolve("redis").toString());
        process = new ChildProcess("Redis", command, "TERM");
        process.awaitReady(this::isListening);
    }

    private Path program() throws IOException {
        Optional<Path> installed = Programs.onPath("valkey-server").or(() -> Programs.onPath("redis-server"));
        return installed.isPresent() ? installed.get() : BundledPrograms.redis(settings.programs(folder));
    }

    private boolean isListening() {
        try (Socket socket = new Socket(Ports.LOOPBACK, port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public synchronized void stop() throws IOException, InterruptedException {
        if (process != null) {
            process.stop();
            process = null;
        }
    }
}
