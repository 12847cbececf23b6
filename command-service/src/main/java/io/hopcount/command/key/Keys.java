package io.hopcount.command.key;

import io.hopcount.access.Scope;
import io.hopcount.access.Secrets;
import java.time.ZoneOffset;
import java.util.List;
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

    /** Returns the first key of a new workspace. */
    public String issueFirst(UUID workspaceId, String actor) {
        return issue(workspaceId, actor, new NewKey("First key", List.of(Scope.ADMIN), null, false))
                .key();
    }

    IssuedKey issue(UUID workspaceId, String actor, NewKey wanted) {
        String key = Secrets.KEY_PREFIX + Secrets.generate();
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
                .param(actor)
                .param(wanted.expiresAt() == null ? null : wanted.expiresAt().atOffset(ZoneOffset.UTC))
                .query(UUID.class)
                .single();
        return new IssuedKey(id, key);
    }
}
