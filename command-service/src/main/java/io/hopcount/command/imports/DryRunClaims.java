package io.hopcount.command.imports;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Remembers the links that a dry run did not make, so that its later rows run into them as a real import would. */
@Component
class DryRunClaims {
    private final JdbcClient jdbc;

    DryRunClaims(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Notes a dry run's claims, and returns those that an earlier chunk made, with the URL that it made them for. */
    Map<UUID, UUID> claim(Job job, Map<UUID, UUID> urlsByClaim) {
        Map<UUID, UUID> earlier = new HashMap<>();
        jdbc.sql("""
                with wanted (claim, url) as (select * from unnest(?::uuid[], ?::uuid[])),
                     added as (insert into command.dry_run_claims select ?, claim, url from wanted on conflict do nothing)
                select wanted.claim, found.url
                from wanted, lateral (select url from command.dry_run_claims
                                      where import_id = ? and claim = wanted.claim limit 1) as found""")
                .params(array(urlsByClaim.keySet().stream()), array(urlsByClaim.values().stream()), job.id(), job.id())
                .query(row -> {
                    earlier.put(row.getObject(1, UUID.class), row.getObject(2, UUID.class));
                });
        return earlier;
    }

    private static String[] array(Stream<UUID> ids) {
        return ids.map(UUID::toString).toArray(String[]::new);
    }
}
