package io.hopcount.command.share;

import io.hopcount.access.AppAddress;
import io.hopcount.access.Caller;
import io.hopcount.access.Secrets;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class Shares {
    private final JdbcClient jdbc;
    private final AppAddress app;

    Shares(JdbcClient jdbc, AppAddress app) {
        this.jdbc = jdbc;
        this.app = app;
    }

    public IssuedShare issue(Caller maker, NewShare wanted) {
        String subject = subject(maker.workspaceId(), wanted);
        Instant expiresAt = maker.expiryOfGrant(wanted.expiresAt());
        String token = Secrets.SHARE_PREFIX + Secrets.generate();
        UUID id = jdbc.sql("""
                        insert into command.shares (workspace_id, hash, name, link_id, tag, created_by, expires_at)
                        values (?, ?, ?, ?, ?, ?, ?)
                        returning id""")
                .param(maker.workspaceId())
                .param(Secrets.hash(token))
                .param(Objects.requireNonNullElse(wanted.name(), subject))
                .param(wanted.link())
                .param(wanted.tag() == null ? null : subject)
                .param(maker.actor())
                .param(expiresAt == null ? null : expiresAt.atOffset(ZoneOffset.UTC))
                .query(UUID.class)
                .single();
        return new IssuedShare(id, app.linkWithToken("/share", token), token);
    }

    Listing<Share> list(UUID workspaceId, @Nullable UUID link, @Nullable String tag, Paging paging) {
        return paging.fetch(jdbc, DataClassRowMapper.newInstance(Share.class), """
                select id, name, link_id as link, tag, created_by, created_at, expires_at,
                       lower(name) || ' ' || id as sort_key
                from command.shares
                where workspace_id = ? and (link_id = ?::uuid or ?::uuid is null)
                  and (lower(tag) = lower(?::text) or ?::text is null)""", workspaceId, link, link, tag, tag);
    }

    boolean revoke(UUID workspaceId, UUID id) {
        return jdbc.sql("delete from command.shares where workspace_id = ? and id = ?")
                        .params(workspaceId, id)
                        .update()
                > 0;
    }

    /** The link's code, or the tag as it is stored. */
    private String subject(UUID workspaceId, NewShare wanted) {
        if (wanted.link() != null && wanted.tag() == null) {
            return jdbc.sql("select code from command.link_view where workspace_id = ? and id = ? and not deleted")
                    .params(workspaceId, wanted.link())
                    .query(String.class)
                    .optional()
                    .orElseThrow(() -> missing("link", "This workspace has no link with this id."));
        }
        if (wanted.tag() != null && wanted.link() == null) {
            return jdbc.sql("""
                            select tag from command.tag_view where workspace_id = :workspace and lower(tag) = lower(:tag)
                            order by tag = :tag desc limit 1""")
                    .param("workspace", workspaceId)
                    .param("tag", wanted.tag().strip())
                    .query(String.class)
                    .optional()
                    .orElseThrow(() -> missing("tag", "No link in this workspace has this tag."));
        }
        throw ApiProblem.invalid("link", "Give either link or tag.");
    }

    private static ApiProblem missing(String field, String detail) {
        return new ApiProblem(HttpStatus.NOT_FOUND, field, detail);
    }
}
