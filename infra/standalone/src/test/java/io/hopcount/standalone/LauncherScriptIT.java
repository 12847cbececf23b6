package io.hopcount.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.HopcountProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** The shell script, laid out as in a release, where it has nothing to build. */
class LauncherScriptIT {
    private static final Path SCRIPT = Path.of("../../hopcount");

    @TempDir
    Path folder;

    @Test
    @EnabledIfSystemProperty(named = "test.packaged", matches = "true")
    void runsThePackagedJarFromAPathWithASpace() throws Exception {
        Path release = Files.createDirectory(folder.resolve("a release"));
        for (String file : List.of(SCRIPT.toString(), "jvm.options", "target/hopcount.jar")) {
            Files.copy(Path.of(file), release.resolve(Path.of(file).getFileName()));
        }
        FileSystemUtils.copyRecursively(Path.of("target/lib"), release.resolve("lib"));

        try (HopcountProcess hopcount = new HopcountProcess(Map.of("java.home", System.getProperty("java.home")))
                .through(release.resolve("hopcount"))
                .start()) {
            String code = hopcount.api()
                    .post("/links", Map.of("url", "https://example.com/"))
                    .expect(201)
                    .text("code");
            hopcount.visitor().get("/" + code).expect(302);
            assertThat(hopcount.output()).doesNotContainIgnoringCase("warning");
        }
    }

    @Test
    void refusesAnOldJdk() throws Exception {
        Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"1.8.0_442\"' >&2\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));

        try (HopcountProcess hopcount = new HopcountProcess(Map.of("java.home", folder.toString())).through(SCRIPT)) {
            HopcountProcess.Ended ended = hopcount.run();
            assertThat(ended.status()).isEqualTo(1);
            assertThat(ended.output()).hasLineCount(1).contains("needs Java 17 or later, and found Java 8");
        }
    }
}
