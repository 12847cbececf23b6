package io.hopcount.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** One workload of infra/bench/workloads, against one port. */
record Wrk(String workload, int port, int connections, List<String> arguments) {
    private static final Path WORKLOADS = Rig.HOME.resolve("workloads");

    /** Returns as soon as the load has ended, without waiting for wrk to free its memory. */
    Load run(int seconds) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "wrk",
                "--threads=1",
                "--connections=" + connections,
                "--duration=" + seconds + "s",
                "--timeout=10s",
                "--script=" + WORKLOADS.resolve("measured.lua"),
                "http://127.0.0.1:" + port,
                "--"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("WORKLOAD", WORKLOADS.resolve(workload).toString());
        try (BufferedReader output = builder.start().inputReader(StandardCharsets.UTF_8)) {
            String result = output.lines()
                    .filter(line -> line.startsWith("{"))
                    .findFirst()
                    .orElseThrow(() -> new IOException("wrk gave no result"));
            return JsonMapper.shared().readValue(result, Load.class);
        }
    }
}
