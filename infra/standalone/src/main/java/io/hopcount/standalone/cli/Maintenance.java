package io.hopcount.standalone.cli;

import io.hopcount.standalone.host.CannotRun;
import java.io.PrintWriter;
import org.springframework.core.env.ConfigurableEnvironment;

/** A verb that works on an instance's data without its services. It keeps no log, so a failure says its cause. */
abstract class Maintenance extends Verb {
    private final String name;

    Maintenance(String name) {
        this.name = name;
    }

    abstract void maintain(ConfigurableEnvironment settings, PrintWriter out) throws Exception;

    @Override
    final void run(PrintWriter out) {
        try {
            maintain(settingsWithoutLog(), out);
        } catch (Exception failure) {
            throw new CannotRun(Failures.sentence(failure, "The " + name + " failed"), failure);
        }
    }
}
