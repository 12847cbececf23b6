package io.hopcount.query.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

class ViewerTest {
    @Test
    void aViewerThatDoesNotReadHoldsOneThreadAndTheNewestClicks() {
        StringBuilder written = new StringBuilder();
        SseEmitter emitter = new SseEmitter() {
            @Override
            public void send(Set<DataWithMediaType> items) {
                items.forEach(item -> written.append(new String((byte[]) item.getData(), UTF_8)));
            }
        };
        List<Runnable> stalled = new ArrayList<>();
        Viewer viewer = new Viewer(emitter, stalled::add);

        for (int click = 1; click <= 1000; click++) {
            viewer.offer(List.of(Integer.toString(click)), 0);
        }

        assertThat(stalled).hasSize(1);
        stalled.get(0).run();
        assertThat(written)
                .startsWith("event:skipped\ndata:{\"count\":900}\n\nevent:click\ndata:901\n\n")
                .endsWith("data:1000\n\n");
    }
}
