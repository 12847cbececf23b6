package io.hopcount.standalone.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.HopcountProcess;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tools.jackson.databind.JsonNode;

@EnabledOnOs(value = OS.LINUX, disabledReason = "needs a mount namespace")
class FullDiskIT {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final AtomicLong answered = new AtomicLong();
    private final AtomicBoolean visiting = new AtomicBoolean(true);

    @Test
    void redirectsGoOnAndCountingResumesOnceThereIsRoom() throws Exception {
        try (HopcountProcess hopcount =
                new HopcountProcess(Map.of()).onDiskOf("600m").start()) {
            Answer link = hopcount.api()
                    .post("/links", Map.of("url", "https://example.com/"))
                    .expect(201);
            CompletableFuture<Void> visits = CompletableFuture.runAsync(() -> {
                while (visiting.get()) {
                    hopcount.visitor().get("/" + link.text("code")).expect(302);
                    answered.incrementAndGet();
                }
            });
            awaitVisits(visits);

            Path filler = hopcount.onItsDisk("filler");
            await().atMost(PATIENCE)
                    .until(() -> fill(filler) && hopcount.output().contains("Kafka is stopped"));
            awaitVisits(visits);
            Files.delete(filler);
            await().atMost(PATIENCE).until(() -> hopcount.output().contains("Kafka runs again"));
            awaitVisits(visits);
            visiting.set(false);
            visits.join();

            await().atMost(PATIENCE).untilAsserted(() -> {
                JsonNode stats = hopcount.api().get("/stats").expect(200).json();
                assertThat(stats.required("droppedClicks").asLong()).isPositive();
                assertThat(stats.required("clicks").asLong()
                                + stats.required("droppedClicks").asLong())
                        .isEqualTo(answered.get());
            });
            hopcount.api()
                    .post("/links", Map.of("url", "https://example.com/after"))
                    .expect(201);
        }
    }

    private void awaitVisits(CompletableFuture<Void> visits) {
        long before = answered.get();
        await().atMost(PATIENCE).until(() -> visits.isDone() || answered.get() > before + 1000);
        assertThat(visits).isNotDone();
    }

    private static boolean fill(Path filler) throws IOException {
        try (OutputStream out = Files.newOutputStream(filler, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            while (true) {
                out.write(new byte[1 << 20]);
            }
        } catch (IOException full) {
            return filler.toFile().getUsableSpace() == 0;
        }
    }
}
