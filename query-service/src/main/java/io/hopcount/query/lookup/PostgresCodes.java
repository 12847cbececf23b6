package io.hopcount.query.lookup;

import io.hopcount.query.database.RedirectDatabase;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.ObjectReader;

@Component
class PostgresCodes {
    private static final ObjectReader HOLDERS = Json.MAPPER.readerFor(new TypeReference<List<CodeEntry.Holder>>() {});

    private final JdbcClient jdbc;

    PostgresCodes(RedirectDatabase database) {
        this.jdbc = database.jdbc();
    }

    Map<CodeKey, CodeEntry> read(List<CodeKey> keys) {
        Map<CodeKey, CodeEntry> found = new HashMap<>();
        // The limit keeps the planner to one index probe a key, whatever it guesses about the arrays.
        jdbc.sql("""
                select wanted.domain, wanted.folded, code.version, code.holders::text
                from unnest(?::text[], ?::text[]) as wanted (domain, folded),
                     lateral (select version, holders from command.code_view
                              where domain = wanted.domain and folded = wanted.folded limit 1) as code
                """)
                .param(keys.stream().map(CodeKey::domain).toArray(String[]::new))
                .param(keys.stream().map(CodeKey::folded).toArray(String[]::new))
                .query(row -> {
                    CodeKey key = new CodeKey(row.getString(1), row.getString(2));
                    found.put(key, new CodeEntry(key, row.getLong(3), HOLDERS.readValue(row.getString(4))));
                });
        return found;
    }

    /** Differs between a database and one restored from its backup, whose versions may have gone back. */
    String cacheEpoch() {
        return jdbc.sql("select id::text from query.cache_epoch")
                .query(String.class)
                .single();
    }
}
