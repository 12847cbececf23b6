package io.hopcount.bench;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

final class Options {
    @Option(
            names = {"-s", "--scenarios"},
            split = ",",
            paramLabel = "NAME",
            description = "Which to run, in order, of ${COMPLETION-CANDIDATES}.")
    List<Scenario> scenarios = new ArrayList<>(List.of(Scenario.values()));

    @Option(
            names = {"-d", "--duration"},
            paramLabel = "SECONDS",
            description = "The length of each measurement.")
    int seconds = 15;

    @Option(
            names = {"-w", "--warm-up"},
            paramLabel = "SECONDS",
            description = "How long Hopcount gets the same load beforehand; 0 measures it cold.")
    int warmUpSeconds = 30;

    @Option(names = "--links", description = "How many links are created for visitors to follow.")
    int links = 10_000;

    @Option(names = "--keep", description = "Keep the scratch folder, which has Hopcount's log.")
    boolean keep;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;
}
