package io.hopcount.command.store;

import io.hopcount.background.Loop;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Postgres puts new links' trigrams on a list, and merges that into the search index when it is full. The write that
 * fills it would wait for a fifth of a second, and those behind it too, so this merges it earlier, beside the writes.
 */
@Component
class SearchIndexMerger extends Loop {

    /** About 10 MB of the list. Fewer would make the merge dearer for each link, and more would slow searches. */
    private static final int LINKS_A_MERGE = 10_000;

    private static final Duration PAUSE = Duration.ofSeconds(5);

    private final JdbcClient jdbc;
    private final AtomicLong written = new AtomicLong();
    private long merged;
    private long writtenAtLastStep;

    SearchIndexMerger(JdbcClient jdbc) {
        super("search-index");
        this.jdbc = jdbc;
    }

    @EventListener
    void count(LinksWritten write) {
        long before = written.getAndAdd(write.links().size());
        if (before / LINKS_A_MERGE != (before + write.links().size()) / LINKS_A_MERGE) {
            wake();
        }
    }

    /** It also merges the rest once writes have stopped. */
    @Override
    protected Duration step() {
        long now = written.get();
        boolean due = now / LINKS_A_MERGE > merged / LINKS_A_MERGE || (now > merged && now == writtenAtLastStep);
        writtenAtLastStep = now;
        if (due) {
            jdbc.sql("select gin_clean_pending_list('command.links_by_text')")
                    .query(Long.class)
                    .single();
            merged = written.get();
        }
        return PAUSE;
    }
}
