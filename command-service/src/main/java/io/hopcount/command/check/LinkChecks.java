package io.hopcount.command.check;

import io.hopcount.command.domain.Domains;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.command.store.LinksPurged;
import io.hopcount.schemas.link.Address;
import io.hopcount.schemas.link.ShortUrls;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The results for links. One for a URL that the link no longer has is not shown. */
@Repository
class LinkChecks {
    private static final String SELECT = """
            select c.*, l.domain, l.code, l.url, c.link_id::text as sort_key
            from command.link_checks c join command.links l on l.id = c.link_id and md5(l.url) = c.url_hash
            where c.workspace_id = ?""";

    private final JdbcClient jdbc;
    private final ShortUrls urls;

    LinkChecks(JdbcClient jdbc, Domains domains) {
        this.jdbc = jdbc;
        this.urls = domains.urls();
    }

    /**
     * What has been unreachable at every check for a day is dead. The link is locked, so that a purge either comes
     * first and nothing is stored, or comes after and finds the row.
     */
    void store(UUID linkId, String url, DestinationCheck result) {
        jdbc.sql("""
                insert into command.link_checks as old
                select id, workspace_id, md5(url), :state, :status::integer, :detail, :title, now(),
                       case when :state in ('dead', 'unreachable') then now() end
                from command.links where id = :id and url = :url for share
                on conflict (link_id) do update
                set url_hash = excluded.url_hash, http_status = excluded.http_status, detail = excluded.detail,
                    title = excluded.title, checked_at = excluded.checked_at,
                    failing_since = case when old.url_hash = excluded.url_hash and excluded.failing_since is not null
                                         then least(old.failing_since, now()) else excluded.failing_since end,
                    state = case when old.url_hash = excluded.url_hash and excluded.state = 'unreachable'
                                      and old.failing_since <= now() - interval '24 hours'
                                 then 'dead' else excluded.state end""")
                .param("id", linkId)
                .param("url", url)
                .param("state", result.state())
                .param("status", result.httpStatus())
                .param("detail", result.detail())
                .param("title", result.title())
                .update();
    }

    List<LinkCheck> of(UUID workspaceId, List<UUID> linkIds) {
        return jdbc.sql(SELECT + " and c.link_id = any(?) order by c.link_id")
                .param(workspaceId)
                .param(linkIds.toArray(UUID[]::new))
                .query(this::read)
                .list();
    }

    Listing<LinkCheck> dead(UUID workspaceId, Paging paging) {
        return paging.fetch(jdbc, this::read, SELECT + " and c.state = 'dead' and l.deleted_at is null", workspaceId);
    }

    @EventListener
    void forget(LinksPurged purged) {
        jdbc.sql("""
                with queued as (delete from command.check_queue where link_id = any(:ids))
                delete from command.link_checks where link_id = any(:ids)""").param("ids", purged.linkIds().toArray(UUID[]::new)).update();
    }

    private LinkCheck read(ResultSet row, int number) throws SQLException {
        return new LinkCheck(
                row.getObject("link_id", UUID.class),
                urls.of(new Address(row.getString("domain"), row.getString("code"))),
                row.getString("url"),
                new DestinationCheck(
                        row.getString("state"),
                        row.getObject("http_status", Integer.class),
                        row.getString("detail"),
                        row.getString("title")),
                row.getTimestamp("checked_at").toInstant());
    }
}
