package io.hopcount.query.domain;

import io.hopcount.background.Loop;
import io.hopcount.query.database.RedirectDatabase;
import io.hopcount.schemas.redirect.CodeKey;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** All registered domains, held whole so that a made-up Host header costs no look-up. Kept while Postgres is away. */
@Component("domains")
public class Domains extends Loop implements HealthIndicator {
    /** The command service waits longer than this before it reports a domain as registered. */
    private static final Duration PAUSE = Duration.ofMillis(400);

    private final JdbcClient jdbc;
    private volatile Map<String, Domain> byName = Map.of();

    Domains(RedirectDatabase database) {
        super("domains");
        this.jdbc = database.jdbc();
    }

    /** The domain that answers a Host header; null until it is known which hosts are registered. */
    public @Nullable Domain answering(String hostHeader) {
        Map<String, Domain> known = byName;
        Domain registered = known.size() > 1 ? known.get(hostName(hostHeader)) : null;
        return registered != null ? registered : known.get(CodeKey.DEFAULT_DOMAIN);
    }

    private static String hostName(String hostHeader) {
        int colon = hostHeader.lastIndexOf(':');
        String host = colon > hostHeader.lastIndexOf(']') ? hostHeader.substring(0, colon) : hostHeader;
        return (host.endsWith(".") ? host.substring(0, host.length() - 1) : host).toLowerCase(Locale.ROOT);
    }

    @Override
    protected Duration step() {
        Map<String, Domain> current = new HashMap<>();
        current.put(CodeKey.DEFAULT_DOMAIN, new Domain(CodeKey.DEFAULT_DOMAIN, false, null, null));
        jdbc.sql("select host as name, removed, root_url, not_found_url from command.domain_view")
                .query((row, number) ->
                        new Domain(row.getString(1), row.getBoolean(2), row.getString(3), row.getString(4)))
                .list()
                .forEach(domain -> current.put(domain.name(), domain));
        byName = current;
        return PAUSE;
    }

    @Override
    public Health health() {
        return byName.isEmpty() ? Health.down().build() : Health.up().build();
    }
}
