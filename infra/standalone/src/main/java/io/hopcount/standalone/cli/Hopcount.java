package io.hopcount.standalone.cli;

import io.hopcount.standalone.Instance;
import java.time.Duration;
import java.util.Map;
import picocli.CommandLine.Command;

/** The entry point. A new verb is a {@code @Command} class in this package, named in {@code subcommands}. */
@Command(name = "hopcount")
public final class Hopcount {
    private Hopcount() {}

    public static void main(String[] args) throws Exception {
        Instance instance = new Instance(Map.of());
        instance.start();
        System.out.println("ready " + instance.awaitReady(Duration.ofMinutes(1)));
    }
}
