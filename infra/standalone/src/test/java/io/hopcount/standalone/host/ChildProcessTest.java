package io.hopcount.standalone.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildProcessTest {
    @Test
    void startsAServerAgainWhenItDiesAndEndsItOnStop(@TempDir Path folder) throws Exception {
        Path pids = Files.createFile(folder.resolve("pids"));
        ChildProcess server = new ChildProcess(
                "sleeper", List.of("sh", "-c", "echo $$ >>\"$0\"; exec sleep 600", pids.toString()), "KILL");
        try {
            awaitRun(pids, 1).orElseThrow().destroyForcibly();
            assertThat(awaitRun(pids, 2)).isPresent();
        } finally {
            server.stop();
        }
        assertThat(awaitRun(pids, 2)).isEmpty();
    }

    @Test
    void reportsTheLastWordsOfAServerThatCannotStart() throws Exception {
        ChildProcess server = new ChildProcess("server", List.of("sh", "-c", "echo no libssl; exit 1"), "KILL");
        try {
            assertThatThrownBy(() -> server.awaitReady(() -> false))
                    .isInstanceOf(CannotRun.class)
                    .hasMessage("The embedded server did not start: no libssl");
        } finally {
            server.stop();
        }
    }

    private static Optional<ProcessHandle> awaitRun(Path pids, int run) {
        List<String> runs = await().until(() -> Files.readAllLines(pids), lines -> lines.size() == run);
        return ProcessHandle.of(Long.parseLong(runs.get(run - 1)));
    }
}
