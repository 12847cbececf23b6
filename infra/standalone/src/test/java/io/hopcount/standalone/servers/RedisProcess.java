package io.hopcount.standalone.servers;

import static org.awaitility.Awaitility.await;

import io.hopcount.standalone.host.ChildProcess;
import io.hopcount.standalone.host.Ports;
import io.hopcount.standalone.host.Programs;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** One Redis or Sentinel on loopback, for tests that need several. It can be started again at the same port. */
public final class RedisProcess {
    public static final String PASSWORD = "test-redis-password";

    /** A cluster's node listens this far above its port too. */
    private static final int BUS_OFFSET = 10_000;
    /** Both ports lie below those that the system hands out. */
    private static final AtomicInteger NEXT_PORT =
            new AtomicInteger(11_000 + (int) (ProcessHandle.current().pid() % 90) * 100);

    private static final RedisClient CLIENT = RedisClient.create();
    private static final Path PROGRAMS = Path.of("target", "programs").toAbsolutePath();

    private final int port = freePort();
    private final Path folder;
    private final List<String> arguments;
    private ChildProcess process;

    public RedisProcess(Path parent, String config, String... arguments) throws IOException {
        this.folder = Files.createDirectories(parent.resolve("redis-" + port));
        this.arguments = List.of(arguments);
        Files.writeString(folder.resolve("redis.conf"), """
                bind %s
                port %d
                dir "%s"
                requirepass %s
                masterauth %4$s
                repl-diskless-sync-delay 0
                save ""
                %s
                """.formatted(Ports.LOOPBACK, port, folder, PASSWORD, config));
    }

    public int port() {
        return port;
    }

    public String address() {
        return Ports.LOOPBACK + ":" + port;
    }

    public void start() throws IOException, InterruptedException {
        Path program = Programs.onPath("valkey-server")
                .or(() -> Programs.onPath("redis-server"))
                .orElse(BundledPrograms.redis(PROGRAMS));
        List<String> command = new ArrayList<>(
                List.of(program.toString(), folder.resolve("redis.conf").toString()));
        command.addAll(arguments);
        process = new ChildProcess("Redis", command, "TERM");
        process.awaitReady(this::answers);
    }

    public void stop() throws IOException, InterruptedException {
        if (process != null) {
            process.stop();
            process = null;
        }
    }

    public <T> T call(Function<RedisCommands<String, String>, T> command) {
        RedisURI uri = RedisURI.builder()
                .withHost(Ports.LOOPBACK)
                .withPort(port)
                .withPassword(PASSWORD.toCharArray())
                .build();
        try (var connection = CLIENT.connect(uri)) {
            return command.apply(connection.sync());
        }
    }

    public void awaitInfo(String line) {
        await().until(() -> call(RedisCommands::info).contains(line));
    }

    private boolean answers() {
        try {
            return "PONG".equals(call(RedisCommands::ping));
        } catch (RedisException e) {
            return false;
        }
    }

    private static int freePort() {
        while (true) {
            int port = NEXT_PORT.getAndIncrement();
            try (var clients = new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
                    var bus = new ServerSocket(port + BUS_OFFSET, 1, InetAddress.getLoopbackAddress())) {
                if (clients.isBound() && bus.isBound()) {
                    return port;
                }
            } catch (IOException taken) {
                // Try the next.
            }
        }
    }
}
