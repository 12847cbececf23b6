package io.hopcount.bench;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "infra/bench/run",
        showDefaultValues = true,
        sortOptions = false,
        description = {
            "Starts ./hopcount, and nginx as the yardstick, measures both, and prints Markdown tables.",
            "HOPCOUNT_* variables, such as HOPCOUNT_JAVA_OPTIONS, are passed on."
        })
public final class Benchmark implements Callable<Integer> {
    @Mixin
    Options options = new Options();

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    /** Exits with 1 if a request failed, a count is wrong or a scenario missed its path. A slow figure is no failure. */
    @Override
    public Integer call() throws Exception {
        Report report = new Report(options.report);
        Rig rig = new Rig(options, report);
        Runtime.getRuntime().addShutdownHook(new Thread(rig::dismantle));
        rig.product.verb("--help");
        for (int size : options.sizes) {
            report.section("%,d links".formatted(size));
            attempt("growth", growing -> Growth.to(size, growing), rig);
            rig.chooseLinks(size);
            for (Scenario scenario : options.scenariosAt(size)) {
                attempt(scenario.name().toLowerCase(Locale.ROOT), scenario.measurement(), rig);
            }
        }
        return report.foundFault() ? 1 : 0;
    }

    private static void attempt(String name, Scenario.Measurement measurement, Rig rig) {
        Instant start = Instant.now();
        try {
            measurement.measure(rig);
        } catch (Exception e) {
            rig.report.fault(name + " failed: " + e);
            rig.forgetWhatWasCounted();
        }
        System.err.printf(
                "(%s took %d s)%n", name, Duration.between(start, Instant.now()).toSeconds());
    }
}
