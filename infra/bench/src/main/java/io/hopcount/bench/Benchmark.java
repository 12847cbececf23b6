package io.hopcount.bench;

import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "infra/bench/run",
        showDefaultValues = true,
        sortOptions = false,
        description = {
            "Starts ./hopcount on a scratch folder, and nginx as the yardstick, and measures both.",
            "HOPCOUNT_* variables, such as HOPCOUNT_JAVA_OPTIONS, are passed on."
        })
public final class Benchmark implements Callable<Integer> {
    @Mixin
    Options options = new Options();

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    /** Exits with 1 if a request failed or a count is wrong. A slow figure is no failure. */
    @Override
    public Integer call() throws Exception {
        Report report = new Report();
        Rig rig = new Rig(options, report);
        Runtime.getRuntime().addShutdownHook(new Thread(rig::dismantle));
        rig.setUp();
        for (Scenario scenario : options.scenarios) {
            scenario.measurement().measure(rig, report);
        }
        return report.foundFault() ? 1 : 0;
    }
}
