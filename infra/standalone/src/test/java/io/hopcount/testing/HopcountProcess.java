package io.hopcount.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.standalone.cli.Hopcount;
import io.hopcount.standalone.host.Programs;
import io.hopcount.standalone.servers.AnalystFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** The whole product as a child process on embedded servers of its own, so that it can be signalled and restarted. */
public final class HopcountProcess extends Node implements AutoCloseable {
    private final Path output = LOGS.resolve("process-" + appPort() + ".out");
    private final List<ProcessHandle> formerDescendants = new ArrayList<>();
    private List<String> program = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xms256m",
            "-cp",
            System.getProperty("java.class.path"),
            Hopcount.class.getName());
    private Process process;

    /** Not started yet. The settings are Spring properties; a null value removes one of the harness's own. */
    public HopcountProcess(Map<String, String> extraSettings) {
        settings.putAll(extraSettings);
        settings.values().removeIf(Objects::isNull);
    }

    public static HopcountProcess start(Map<String, String> extraSettings) throws IOException {
        return new HopcountProcess(extraSettings).start();
    }

    /** Starts through this launcher script in place of the test's class path. */
    public HopcountProcess through(Path launcher) {
        program = List.of(launcher.toString());
        return this;
    }

    /** Gives it a data folder on a small file system that only it can see, and that ends with it. */
    public HopcountProcess onDiskOf(String size) throws IOException {
        String mountThenRun = "mount -t tmpfs -o mode=700,size=" + size + " disk \"$0\" && exec \"$@\"";
        List<String> wrapper = List.of(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                mountThenRun,
                Files.createDirectories(dataDir()).toString());
        program = Stream.concat(wrapper.stream(), program.stream()).toList();
        return this;
    }

    /** A file of the data folder as the process sees it. */
    public Path onItsDisk(String name) {
        return Path.of(
                "/proc/" + process.pid() + "/root" + dataDir().resolve(name).toAbsolutePath());
    }

    /** Starts, or starts again on the same folder and ports, and waits until it says that it is ready. */
    public HopcountProcess start() throws IOException {
        process = launch(output);
        await().atMost(MAX_START).until(() -> !process.isAlive() || output().contains("Ctrl-C stops it."));
        assertThat(process.isAlive())
                .as("running, having printed: %s", output())
                .isTrue();
        return this;
    }

    /** Runs a verb with the same settings, to its end. */
    public Ended run(String... arguments) throws IOException, InterruptedException {
        Path file = LOGS.resolve("verb-" + appPort() + ".out");
        Process verb = launch(file, arguments);
        try {
            await().atMost(MAX_START).until(() -> !verb.isAlive());
            return new Ended(verb.waitFor(), Files.readString(file));
        } finally {
            verb.destroyForcibly();
        }
    }

    public record Ended(int status, String output) {}

    private Process launch(Path outputFile, String... arguments) throws IOException {
        // A build that runs in the background ignores SIGINT, and its children would inherit that.
        List<String> command = new ArrayList<>(Programs.ON_MAC ? List.of() : List.of("env", "--default-signal=INT"));
        command.addAll(program);
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(outputFile.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("HOPCOUNT_") || name.startsWith("SPRING_"));
        settings.forEach((name, value) ->
                builder.environment().put(name.replaceAll("[.-]", "_").toUpperCase(Locale.ROOT), value));
        Process started = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(started::destroyForcibly));
        return started;
    }

    /** What it has printed since its latest start. */
    public String output() throws IOException {
        return Files.readString(output);
    }

    public String log() throws IOException {
        return Files.readString(logFile());
    }

    /** What a Kafka client needs to connect as an analyst. */
    public Map<String, Object> analystKafka() throws IOException {
        return analystKafka(dataDir());
    }

    public static Map<String, Object> analystKafka(Path dataDir) throws IOException {
        Map<String, Object> settings = new HashMap<>();
        PropertiesLoaderUtils.loadProperties(new FileSystemResource(dataDir.resolve(AnalystFiles.KAFKA_CLIENT)))
                .forEach((name, value) -> settings.put(name.toString(), value));
        return settings;
    }

    /** What a Kafka client needs to connect with all rights. */
    public Map<String, Object> kafka() throws IOException {
        Properties kept = PropertiesLoaderUtils.loadProperties(
                new FileSystemResource(dataDir().resolve("servers.properties")));
        Map<String, Object> settings = analystKafka();
        settings.computeIfPresent(
                "sasl.jaas.config",
                (name, login) -> login.toString()
                        .replace("analyst", "hopcount")
                        .replace(kept.getProperty("kafka.analyst.password"), kept.getProperty("kafka.password")));
        return settings;
    }

    public List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    /** kill -9 of the JVM alone. Returns its exit status. */
    public int kill() throws InterruptedException {
        formerDescendants.addAll(descendants());
        return process.destroyForcibly().waitFor();
    }

    /** Ctrl-C: SIGINT to the JVM and to every descendant in its process group. Returns the exit status. */
    public int pressCtrlC() throws IOException, InterruptedException {
        formerDescendants.addAll(descendants());
        String group = groupOf(process.toHandle());
        StringBuilder kill = new StringBuilder("kill -s INT " + process.pid());
        for (ProcessHandle descendant : descendants()) {
            if (groupOf(descendant).equals(group)) {
                kill.append(" " + descendant.pid());
            }
        }
        Programs.run(List.of("sh", "-c", kill.toString()));
        await().atMost(MAX_START).until(() -> !process.isAlive());
        return process.exitValue();
    }

    private static String groupOf(ProcessHandle handle) throws IOException {
        Process ps = new ProcessBuilder("ps", "-o", "pgid=", "-p", Long.toString(handle.pid())).start();
        return new String(ps.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }

    /** Fails unless every process that an earlier run started comes to an end. */
    public void awaitNoOrphans() {
        // A zombie, which has no command, only waits for init to collect it.
        await().untilAsserted(() -> assertThat(formerDescendants)
                .noneMatch(handle -> handle.isAlive() && handle.info().command().isPresent()));
    }

    private Path logFile() {
        return dataDir().resolve("logs/hopcount.log");
    }

    @Override
    public void close() throws IOException, InterruptedException {
        if (process != null) {
            kill();
            awaitNoOrphans();
            if (Files.exists(logFile())) {
                Files.writeString(LOGS.resolve("process-" + appPort() + ".log"), log());
            }
        }
        deleteFiles();
    }
}
