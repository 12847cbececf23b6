package io.hopcount.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ThreadLocalRandom;
import tools.jackson.databind.json.JsonMapper;

/** The closed-loop generator: each connection sends its next request when the last is answered. */
record Wrk(Requests requests, int port, int connections) {
    private static final long MAX_FIRST_NUMBER = 900_000_000_000L;

    /** Returns as soon as the load has ended, without waiting for wrk to free its memory. */
    Load run(int seconds) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        "wrk",
                        "--threads=1",
                        "--connections=" + connections,
                        "--duration=" + seconds + "s",
                        "--timeout=10s",
                        "--script=" + Rig.HOME.resolve("replay.lua"),
                        "http://127.0.0.1:" + port,
                        "--",
                        requests.file().toString(),
                        Long.toString(ThreadLocalRandom.current().nextLong(MAX_FIRST_NUMBER)))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        try (BufferedReader output = builder.start().inputReader(StandardCharsets.UTF_8)) {
            String result = output.lines()
                    .filter(line -> line.startsWith("{"))
                    .findFirst()
                    .orElseThrow(() -> new IOException("wrk gave no result"));
            return JsonMapper.shared().readValue(result, Load.class);
        }
    }
}
