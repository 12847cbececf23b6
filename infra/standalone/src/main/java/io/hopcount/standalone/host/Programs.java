package io.hopcount.standalone.host;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.springframework.util.StringUtils;

/** Programs of the machine. */
public final class Programs {
    public static final boolean ON_MAC = System.getProperty("os.name", "").startsWith("Mac");

    private Programs() {}

    public static Optional<Path> onPath(String name) {
        return Arrays.stream(StringUtils.tokenizeToStringArray(System.getenv("PATH"), File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Runs a program to its end. If it fails, the exception has its output. */
    public static void run(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(output.strip());
        }
    }
}
