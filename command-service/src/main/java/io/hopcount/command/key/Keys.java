package io.hopcount.command.key;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.access.Secrets;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class Keys {
    private static final int HINT_LENGTH = 8;

    private final JdbcClient jdbc;

    Keys(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Returns the secret of a new workspace's first key. */
    public String issueFirst(UUID workspaceId, Caller maker) {
        return issue(workspaceId, maker, new NewKey("First key", List.of(Scope.ADMIN), null, false))
                .key();
    }

    IssuedKey issue(UUID workspaceId, Caller maker, NewKey wanted) {
        String key = Secrets.KEY_PREFIX + Secrets.generate();
        Instant expiresAt = maker.expiryOfGrant(wanted.expiresAt());
        UUID id = jdbc.sql("""
                        insert into command.api_keys
                            (workspace_id, name, hash, hint, scopes, instance_admin, created_by, expires_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?)
                        returning id""")
                .param(workspaceId)
                .param(wanted.name().strip())
                .param(Secrets.hash(key))
                .param(key.substring(0, HINT_LENGTH))
                .param(wanted.scopes().stream().map(Scope::publicName).toArray(String[]::new))
                .param(wanted.forInstanceAdmin())
                .param(maker.actor())
                .param(expiresAt == null ? null : expiresAt.atOffset(ZoneOffset.UTC))
                .query(UUID.class)
                .single();
        return new IssuedKey(id, key, expiresAt);
    }

    Listing<ApiKey> list(UUID workspaceId, Paging paging) {
        return paging.fetch(jdbc, ApiKey::of, """
                select *, lower(name) || ' ' || id as sort_key
                from command.api_keys where workspace_id = ? and revoked_at is null""", workspaceId);
    }

    Optional<ApiKey> find(UUID workspaceId, UUID id) {
        return jdbc.sql("select * from command.api_keys where workspace_id = ? and id = ? and revoked_at is null")
                .params(workspaceId, id)
                .query(ApiKey::of)
                .optional();
    }

    void revoke(ApiKey key) {
        jdbc.sql("update command.api_keys set revoked_at = now() where id = ?")
                .param(key.id())
                .update();
    }
}
