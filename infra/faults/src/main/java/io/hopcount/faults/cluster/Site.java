package io.hopcount.faults.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the members have in common.
 *
 * @param home the checkout, built
 * @param work where the logs stay
 * @param secret every password, and the administrator's key
 */
public record Site(Path home, Path work, String secret) {

    static String jdkProgram(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** Nine JVMs share the machine and are restarted often, so they start fast rather than run fast. */
    static List<String> java(String... arguments) {
        return Stream.concat(
                        Stream.of(
                                jdkProgram("java"),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:-BytecodeVerificationRemote",
                                "-Xms128m",
                                "-Xmx512m"),
                        Stream.of(arguments))
                .toList();
    }

    /** The suite is root in its namespace. Postgres refuses to be, and nginx would try to change its user. */
    static List<String> unprivileged(String... command) {
        return Stream.concat(Stream.of("unshare", "--user"), Stream.of(command)).toList();
    }

    Path programs() {
        return work.resolve("programs");
    }

    Path standaloneJar() {
        return home.resolve("infra/standalone/target/hopcount.jar");
    }
}
