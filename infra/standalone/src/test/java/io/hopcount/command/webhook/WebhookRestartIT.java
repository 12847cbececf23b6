package io.hopcount.command.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.integrations.Site;
import io.hopcount.testing.HopcountProcess;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WebhookRestartIT {
    /** The receiver is down for the restart, and at least this long: -Dwebhook.outage=PT1M tries a full minute. */
    private static final Duration OUTAGE = Duration.parse(System.getProperty("webhook.outage", "PT0S"));

    @Test
    void aReceiverThatIsDownAcrossACrashGetsEveryEvent() throws Exception {
        try (var hopcount = HopcountProcess.start(Map.of());
                var site = new Site()) {
            site.stop();
            Instant backAt = Instant.now().plus(OUTAGE);
            var hook = Receiver.register(hopcount.api(), site, "/hook", "link.*", "clicks");
            List<String> ids = new ArrayList<>(hook.createLinks(10));
            await().until(() -> hook.deliveries("pending")
                    .valueStream()
                    .anyMatch(message -> message.get("attempts").asInt() > 0));
            List<String> queued = hook.deliveries("pending").findValuesAsString("id");
            ids.addAll(hook.createLinks(10));
            String path = "/" + hopcount.api().get("/links/" + ids.get(0)).text("code");
            for (int i = 0; i < 25; i++) {
                hopcount.visitor().get(path).expect(302);
            }

            hopcount.kill();
            hopcount.start();
            ids.addAll(hook.createLinks(10));
            await().atMost(OUTAGE.plusSeconds(5)).until(() -> Instant.now().isAfter(backAt));
            site.start();

            await().atMost(Duration.ofMinutes(3)).untilAsserted(() -> {
                assertThat(hook.linkIds()).containsExactlyInAnyOrderElementsOf(ids);
                assertThat(hook.clickIds()).hasSize(25).doesNotHaveDuplicates();
            });
            assertThat(site.calls("/hook"))
                    .map(call -> call.header("webhook-id"))
                    .containsAll(queued);
        }
    }
}
