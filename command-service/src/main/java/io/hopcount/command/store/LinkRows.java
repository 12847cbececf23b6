package io.hopcount.command.store;

import io.hopcount.command.destination.HostNames;
import io.hopcount.command.link.ReuseKeys;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.link.ShortUrls;
import java.time.Instant;
import java.util.Collection;
import java.util.StringJoiner;

/** How a link's state becomes its row. */
final class LinkRows {
    /** Takes the parameters that {@link #addTo} adds. */
    static final String UPSERT = """
            insert into command.links as old
            select id::uuid, workspace_id::uuid, version::bigint, created_at::timestamptz, idle_from::timestamptz,
                   expires_at::timestamptz, expired_at::timestamptz, deleted_at::timestamptz, max_clicks::bigint,
                   idle_days::integer, enabled::boolean, archived::boolean, purged::boolean, password_id::uuid,
                   reuse_key::uuid, domain, code, string_to_array(tags, E'\\n'), lower(search), url, title, state
            from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                as new (id, workspace_id, version, created_at, idle_from, expires_at, expired_at, deleted_at,
                        max_clicks, idle_days, enabled, archived, purged, password_id, reuse_key, domain, code, tags,
                        search, url, title, state)
            on conflict (id) do update
            set (workspace_id, version, created_at, idle_from, expires_at, expired_at, deleted_at, max_clicks, idle_days,
                 enabled, archived, purged, password_id, reuse_key, domain, code, tags, search, url, title, state)
              = (excluded.workspace_id, excluded.version, excluded.created_at, excluded.idle_from, excluded.expires_at,
                 excluded.expired_at, excluded.deleted_at, excluded.max_clicks, excluded.idle_days, excluded.enabled,
                 excluded.archived, excluded.purged, excluded.password_id, excluded.reuse_key, excluded.domain,
                 excluded.code, excluded.tags, excluded.search, excluded.url, excluded.title, excluded.state)
            where old is distinct from excluded
            """;

    private LinkRows() {}

    static Columns addTo(Columns columns, Collection<LinkState> links) {
        return columns.add(
                links,
                LinkState::id,
                LinkState::workspaceId,
                LinkState::version,
                LinkState::createdAt,
                LinkRows::idleFrom,
                link -> link.settings().expiresAt(),
                LinkState::expiredAt,
                LinkState::deletedAt,
                link -> link.settings().maxClicks(),
                link -> link.settings().idleDays(),
                LinkState::enabled,
                LinkState::archived,
                LinkState::purged,
                link -> link.settings().passwordId(),
                ReuseKeys::of,
                link -> link.address().domain(),
                link -> link.address().code(),
                link -> String.join("\n", link.settings().tags()),
                LinkRows::searchText,
                link -> link.settings().url(),
                link -> link.settings().title(),
                Json.MAPPER::writeValueAsString);
    }

    private static Instant idleFrom(LinkState link) {
        Instant start = link.settings().startsAt();
        return start != null && start.isAfter(link.activeSince()) ? start : link.activeSince();
    }

    private static String searchText(LinkState link) {
        Settings settings = link.settings();
        var text = new StringJoiner(" ").add(link.address().code());
        link.aliases().forEach(alias -> text.add(alias.code()));
        // Nearly every link would match the scheme, and indexing it costs each of them.
        String url = ShortUrls.withoutScheme(settings.url());
        text.add(url);
        String readable = ShortUrls.unescaped(HostNames.readableIn(url));
        if (!readable.equals(url)) {
            text.add(readable);
        }
        if (settings.title() != null) {
            text.add(settings.title());
        }
        settings.tags().forEach(text::add);
        return text.toString();
    }
}
