package io.hopcount.standalone.cli;

import io.hopcount.standalone.Instance;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.core.env.ConfigurableEnvironment;

/** One verb of the launcher. To refuse, throw {@code CannotRun}. */
abstract class Verb implements Callable<Integer> {
    abstract void run(PrintWriter out) throws Exception;

    @Override
    public final Integer call() throws Exception {
        run(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
        return 0;
    }

    /** For verbs that work on the servers without starting an instance, to which the log file belongs. */
    static ConfigurableEnvironment settingsWithoutLog() {
        LoggingSystem.get(Verb.class.getClassLoader()).beforeInitialize();
        return Instance.settings();
    }
}
