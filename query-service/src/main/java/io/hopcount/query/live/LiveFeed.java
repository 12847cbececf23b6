package io.hopcount.query.live;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.hopcount.background.Loop;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.query.stats.sql.LinkLabel;
import io.hopcount.query.stats.sql.LinkLabels;
import io.hopcount.query.stats.topic.ClickTopic;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.topic.Clients;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.Consumer;
import org.springframework.stereotype.Component;

/** This node's one reader of {@code clicks} for all its viewers. It reads nothing while nobody watches. */
@Component
class LiveFeed extends Loop {
    private static final Duration TICK = Duration.ofMillis(250);
    /** More would scroll past faster than anyone reads. */
    private static final int MAX_SHOWN_A_TICK = 50;

    private static final int MAX_READ_A_TICK = 20_000;
    /** A feed that is this far behind is no longer live, and jumps to the end. */
    private static final long MAX_LAG = 200_000;

    private static final Duration KEEP_ALIVE = Duration.ofSeconds(15);
    private static final Duration LABEL_FRESHNESS = Duration.ofSeconds(5);

    record LiveClick(@JsonUnwrapped Click click, LinkLabel link) {}

    private final Audience audience;
    private final ClickTopic topic;
    private final LinkLabels labels;

    LiveFeed(Audience audience, ClickTopic topic, LinkLabels labels) {
        super("live-feed");
        this.audience = audience;
        this.topic = topic;
        this.labels = labels;
    }

    @Override
    protected Duration step() throws InterruptedException {
        audience.awaitViewer();
        Consumer<byte[], byte[]> consumer = topic.open("hopcount-live");
        try {
            consumer.endOffsets(consumer.assignment()).forEach(consumer::seek);
            follow(consumer, labels.memory(LABEL_FRESHNESS));
        } finally {
            Clients.close(consumer);
        }
        return Duration.ZERO;
    }

    private void follow(Consumer<byte[], byte[]> consumer, LinkLabels.Memory links) {
        long nextKeepAlive = System.nanoTime();
        List<Click> clicks = List.of();
        for (var groups = audience.bySelection(); !groups.isEmpty() && isRunning(); groups = audience.bySelection()) {
            boolean keepAlive = System.nanoTime() - nextKeepAlive >= 0;
            if (keepAlive) {
                nextKeepAlive = System.nanoTime() + KEEP_ALIVE.toNanos();
            }
            for (var group : groups.entrySet()) {
                group.getValue().forEach(Viewer::greetOnce);
                show(group.getKey(), group.getValue(), clicks, links, keepAlive);
            }
            clicks = read(consumer);
        }
    }

    private static List<Click> read(Consumer<byte[], byte[]> consumer) {
        List<Click> clicks = new ArrayList<>();
        long end = System.nanoTime() + TICK.toNanos();
        for (long left = TICK.toNanos(); left > 0 && clicks.size() < MAX_READ_A_TICK; left = end - System.nanoTime()) {
            for (var record : consumer.poll(Duration.ofNanos(left))) {
                Click click = ClickTopic.click(record);
                if (click != null) {
                    clicks.add(click);
                }
            }
        }
        for (var partition : consumer.assignment()) {
            if (consumer.currentLag(partition).orElse(0) > MAX_LAG) {
                consumer.endOffsets(List.of(partition)).forEach(consumer::seek);
            }
        }
        return clicks;
    }

    private static void show(
            Selection selection, List<Viewer> viewers, List<Click> clicks, LinkLabels.Memory links, boolean keepAlive) {
        List<Click> selected = clicks.stream().filter(selection::matches).toList();
        if (selection.dependsOnLinkState()) {
            Map<UUID, LinkLabels.Found> found = find(links, selected);
            selected = selected.stream()
                    .filter(click -> {
                        LinkLabels.Found link = found.get(click.linkId());
                        return link != null && link.isIn(selection);
                    })
                    .toList();
        }
        if (selected.isEmpty() && !keepAlive) {
            return;
        }
        int skipped = Math.max(0, selected.size() - MAX_SHOWN_A_TICK);
        List<Click> shown = selected.subList(skipped, selected.size());
        Map<UUID, LinkLabels.Found> found = find(links, shown);
        List<String> json = new ArrayList<>();
        for (Click click : shown) {
            LinkLabels.Found link = found.get(click.linkId());
            if (link != null) {
                json.add(Json.MAPPER.writeValueAsString(new LiveClick(click, link.label())));
            }
        }
        viewers.forEach(viewer -> viewer.offer(json, skipped));
    }

    private static Map<UUID, LinkLabels.Found> find(LinkLabels.Memory links, List<Click> clicks) {
        return links.find(clicks.stream().map(Click::linkId).toList());
    }
}
