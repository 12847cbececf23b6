package io.hopcount.query.domain;

import io.hopcount.schemas.link.ShortUrls;
import io.hopcount.schemas.redirect.CodeKey;
import org.springframework.jdbc.core.simple.JdbcClient;

public final class DomainNames {
    private DomainNames() {}

    /** The name under which links store a domain that a caller typed in a filter. An unknown one then matches nothing. */
    public static String stored(String typed, ShortUrls urls, JdbcClient jdbc) {
        return urls.namesDefaultDomain(typed)
                ? CodeKey.DEFAULT_DOMAIN
                : jdbc.sql("select host from command.domain_view where lower(?) in (host, lower(name)) limit 1")
                        .param(CodeKey.normalize(typed))
                        .query(String.class)
                        .optional()
                        .orElse(typed);
    }
}
