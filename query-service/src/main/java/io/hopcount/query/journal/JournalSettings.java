package io.hopcount.query.journal;

import java.nio.file.Path;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/** @param journalSize past this, redirects go on and their clicks are counted as dropped */
@ConfigurationProperties("hopcount")
record JournalSettings(
        @DefaultValue("./data") Path dataDir,
        @DefaultValue("2GB") DataSize journalSize) {
    JournalSettings {
        if (journalSize.toMegabytes() < 1) {
            throw new IllegalArgumentException("HOPCOUNT_JOURNAL_SIZE must be at least 1MB.");
        }
    }
}
