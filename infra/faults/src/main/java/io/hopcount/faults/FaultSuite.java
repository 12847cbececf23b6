package io.hopcount.faults;

import io.hopcount.faults.audit.Tour;
import io.hopcount.faults.audit.TraceAudit;
import io.hopcount.faults.cluster.Cluster;
import io.hopcount.faults.cluster.Site;
import io.hopcount.faults.load.Findings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "infra/faults/run",
        showDefaultValues = true,
        sortOptions = false,
        description =
                "Starts a cluster of real processes, breaks it under load, and checks what clients were told against"
                        + " what it holds afterwards. It stops at the first seed that breaks a promise, with status 1.")
public final class FaultSuite implements Callable<Integer> {

    @Option(names = "--seed", description = "The first seed.")
    private long firstSeed = 1;

    @Option(names = "--seeds", description = "How many seeds to run, one after another, on one cluster.")
    private int seeds = 20;

    @Option(names = "--rounds", description = "Rounds for each seed. A round is two faults that overlap.")
    private int rounds = 2;

    @Option(
            names = "--faults",
            split = ",",
            paramLabel = "A+B",
            description = "These rounds in place of the seed's own, such as kill-query+pause-broker,stop-kafka.")
    private List<Round> chosen = new ArrayList<>();

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    private final Findings findings = new Findings();

    public static void main(String[] args) {
        System.exit(new CommandLine(new FaultSuite())
                .registerConverter(Round.class, Round::parse)
                .execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Path home = Path.of(System.getProperty("hopcount.home"));
        Path work = home.resolve("infra/faults/target/run");
        FileSystemUtils.deleteRecursively(work);
        Cluster cluster = new Cluster(
                new Site(home, Files.createDirectories(work), UUID.randomUUID().toString()));
        try {
            Progress.say("Starting the cluster. Its logs are in %s", work);
            cluster.start(new Random(firstSeed));
            new Tour(cluster, findings).run();
            runSeeds(cluster);
            TraceAudit.run(cluster, findings);
        } finally {
            findings.lines().forEach(System.out::println);
        }
        return findings.lines().isEmpty() ? 0 : 1;
    }

    private void runSeeds(Cluster cluster) throws Exception {
        List<Seed.Result> results = new ArrayList<>();
        for (long number = firstSeed;
                number < firstSeed + seeds && findings.lines().isEmpty();
                number++) {
            // Neighbouring seeds of a plain Random begin alike.
            Random random = new Random(new SplittableRandom(number).nextLong());
            Progress.say("Seed %d", number);
            results.add(new Seed(number, chosen.isEmpty() ? Round.of(number, rounds, random) : chosen, random)
                    .run(cluster, findings));
            Progress.say("Seed %d: %s", number, summary(results.subList(results.size() - 1, results.size())));
        }
        Progress.say(
                "%s %d seeds: %s",
                findings.lines().isEmpty() ? "Passed" : "FAILED in the last of", results.size(), summary(results));
    }

    private static String summary(List<Seed.Result> results) {
        return "%,d faults, %,d writes, %,d redirects (%,d reported as dropped), %,d unanswered requests counted; without faults a node was at most %,d ms behind"
                .formatted(
                        results.stream().mapToLong(Seed.Result::faults).sum(),
                        results.stream().mapToLong(Seed.Result::writes).sum(),
                        results.stream()
                                .mapToLong(result -> result.clicks().redirects())
                                .sum(),
                        results.stream()
                                .mapToLong(result -> result.clicks().dropped())
                                .sum(),
                        results.stream()
                                .mapToLong(result -> result.clicks().unansweredCounted())
                                .sum(),
                        results.stream()
                                .mapToLong(result -> result.calmStaleness().toMillis())
                                .max()
                                .orElse(0));
    }
}
