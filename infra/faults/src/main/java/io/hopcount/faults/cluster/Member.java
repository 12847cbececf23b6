package io.hopcount.faults.cluster;

import io.hopcount.standalone.host.Programs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One process of the cluster, with a disk and a log that outlast it. */
public abstract class Member {

    private static final int ENDED_BY_SIGKILL = 137;
    private static final int STOP_MINUTES = 2;

    public final String name;
    public final Disk disk;
    public final Path log;
    final Site site;
    private volatile @Nullable Process process;

    Member(String name, Site site) throws IOException, InterruptedException {
        this.name = name;
        this.site = site;
        this.disk = Disk.mount(site.work().resolve("disks").resolve(name));
        this.log = site.work().resolve(name + ".log");
    }

    /** Prepares an empty disk if need be, and says what to run. */
    abstract ProcessBuilder program() throws Exception;

    abstract boolean isReady() throws Exception;

    /** Does not wait for it to be ready. */
    public void launch() throws Exception {
        process = program()
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }

    public void start() throws Exception {
        launch();
        awaitReady();
    }

    public void awaitReady() throws InterruptedException {
        Wait.until(name + " is ready", () -> !isAlive() || isReady());
        if (!isAlive()) {
            throw new IllegalStateException(name + " has ended by itself; see " + log);
        }
    }

    public boolean isAlive() {
        Process current = process;
        return current != null && current.isAlive();
    }

    /** kill -9, of its children too. */
    public void kill() throws InterruptedException {
        List<ProcessHandle> children = running().descendants().toList();
        running().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        if (running().waitFor() != ENDED_BY_SIGKILL) {
            throw new IllegalStateException(name + " had ended before it was killed; see " + log);
        }
        Wait.until(name + "'s children have ended", () -> children.stream().noneMatch(ProcessHandle::isAlive));
    }

    /** Asks it to end, and waits until it has. */
    public void stop(String signal) throws IOException, InterruptedException {
        signal(signal);
        if (!running().waitFor(STOP_MINUTES, TimeUnit.MINUTES)) {
            throw new IllegalStateException(name + " does not end on SIG" + signal);
        }
    }

    public void pause() throws IOException, InterruptedException {
        signal("STOP");
        signalChildren("STOP");
        Path status = Path.of("/proc", Long.toString(running().pid()), "status");
        Wait.until(name + " is paused", () -> Files.readString(status).contains("T (stopped)"));
    }

    public void resume() throws IOException, InterruptedException {
        signalChildren("CONT");
        signal("CONT");
    }

    public String loggedSince(long bytes) throws IOException {
        return Files.readString(log, StandardCharsets.ISO_8859_1).substring((int) bytes);
    }

    /** Kills it, and takes away all that it stored. */
    public void destroy() throws IOException, InterruptedException {
        if (isAlive()) {
            kill();
        }
        disk.wipe();
    }

    private void signal(String signal) throws IOException, InterruptedException {
        Programs.run(List.of("sh", "-c", "kill -s " + signal + " " + running().pid()));
    }

    /** One of them may end meanwhile. */
    private void signalChildren(String signal) throws IOException, InterruptedException {
        String ids =
                running().descendants().map(child -> " " + child.pid()).collect(java.util.stream.Collectors.joining());
        Programs.run(List.of("sh", "-c", "for id in" + ids + "; do kill -s " + signal + " $id || true; done"));
    }

    private Process running() {
        return Objects.requireNonNull(process, name + " was never started");
    }

    @Override
    public String toString() {
        return name;
    }
}
