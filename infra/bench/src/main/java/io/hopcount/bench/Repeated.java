package io.hopcount.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** Something that is done at a fixed rate beside a load. Closing it throws what went wrong meanwhile. */
final class Repeated implements AutoCloseable {
    private final FutureTask<Boolean> task;
    private volatile boolean closed;

    Repeated(Duration period, Callable<?> step) {
        task = new FutureTask<>(() -> {
            for (long due = System.nanoTime(); !closed; due += period.toNanos()) {
                LockSupport.parkNanos(due - System.nanoTime());
                step.call();
            }
            return true;
        });
        new Thread(task).start();
    }

    /** Empties the instance's embedded Redis more often than a load comes back to any link. */
    static Repeated emptyingRedis(Path data) throws IOException {
        Properties redis =
                PropertiesLoaderUtils.loadProperties(new FileSystemResource(data.resolve("redis/redis.conf")));
        int port = Integer.parseInt(redis.getProperty("port"));
        byte[] commands = ("AUTH " + redis.getProperty("requirepass") + "\r\nFLUSHALL\r\nQUIT\r\n")
                .getBytes(StandardCharsets.US_ASCII);
        return new Repeated(Duration.ofMillis(100), () -> {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                socket.getOutputStream().write(commands);
                return socket.getInputStream().readAllBytes();
            }
        });
    }

    @Override
    public void close() throws ExecutionException, InterruptedException {
        closed = true;
        task.get();
    }
}
