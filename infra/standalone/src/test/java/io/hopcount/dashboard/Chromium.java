package io.hopcount.dashboard;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine's own Chromium, started once for all tests. It ends with the JVM, when its driver's pipe closes. */
final class Chromium {
    static final double PATIENCE_MILLIS = 30_000;
    static final Path PROJECT = Path.of("..", "..").toAbsolutePath().normalize();

    private static Browser browser;

    private Chromium() {}

    /** Skips the calling test where there is none. */
    static synchronized Browser browser() {
        if (browser == null) {
            Optional<Path> program = Optional.ofNullable(System.getenv("CHROMIUM"))
                    .map(Path::of)
                    .or(() -> onPath("chromium", "chromium-browser", "google-chrome"));
            assumeTrue(program.isPresent(), "No Chromium is on the PATH, and CHROMIUM names none.");
            Path node = onPath("node").orElse(PROJECT.resolve(".node/node/node"));
            var settings = Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "PLAYWRIGHT_NODEJS_PATH", node.toString());
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
            browser = Playwright.create(new Playwright.CreateOptions().setEnv(settings))
                    .chromium()
                    .launch(new BrowserType.LaunchOptions().setExecutablePath(program.get()));
        }
        return browser;
    }

    private static Optional<Path> onPath(String... names) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
