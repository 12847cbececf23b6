package io.hopcount.standalone.cli;

import java.io.PrintWriter;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "run",
        description = "Run the services, Postgres, Redis and Kafka in the foreground, until Ctrl-C.",
        footerHeading = "%nSettings come from the environment. The main ones, with their defaults:%n",
        footer = {
            "  HOPCOUNT_DATA_DIR       ./data     All that is stored, logs included",
            "  HOPCOUNT_BIND_ADDRESS   127.0.0.1  Where the two HTTP ports listen",
            "  HOPCOUNT_REDIRECT_PORT  8080       Short links",
            "  HOPCOUNT_APP_PORT       8081       Dashboard and API",
            "  HOPCOUNT_KAFKA_PORT     9092       The embedded broker, on loopback",
            "  HOPCOUNT_BASE_URL                  The public address of short links",
            "  HOPCOUNT_APP_URL                   The public address of the dashboard",
            "  HOPCOUNT_JAVA_OPTIONS              Flags for the JVM, such as -Xmx2g"
        })
final class Run extends Verb {
    @Override
    void run(PrintWriter out) throws Exception {
        out.println("Starting Hopcount...");
        out.println(Greeting.of(Foreground.start(Map.of(), out)));
        Foreground.runUntilStopped();
    }
}
