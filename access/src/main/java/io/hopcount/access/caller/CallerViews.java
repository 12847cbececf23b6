package io.hopcount.access.caller;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.access.Role;
import io.hopcount.access.Scope;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The command side's views of who may call. */
@Component
class CallerViews {
    /** A person acts in the workspace asked for, or else in the one that they joined first. */
    private static final String PERSON = """
            select p.person_id, p.email, p.instance_admin, m.workspace_id, m.role
            from %s
            left join command.membership_view m
                on m.person_id = p.person_id and m.workspace_id = coalesce(?::uuid, m.workspace_id)
            order by m.joined_at, m.workspace_id
            limit 1""";

    private final JdbcClient jdbc;

    CallerViews(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Also notes the use, at most once a minute. */
    Optional<Caller> key(String hash) {
        return jdbc.sql("""
                        with used as (
                            update command.live_keys set last_used_at = now()
                            where hash = :hash and (last_used_at is null or last_used_at < now() - interval '1 minute'))
                        select * from command.live_keys where hash = :hash""").param("hash", hash).query(CallerViews::keyHolder).optional();
    }

    Optional<Caller> share(String hash) {
        return jdbc.sql("select * from command.live_shares where hash = ?")
                .param(hash)
                .query(CallerViews::shareHolder)
                .optional();
    }

    Optional<Caller> session(String hash, @Nullable UUID workspaceId) {
        return jdbc.sql(PERSON.formatted("(select * from command.live_sessions where hash = ?) p"))
                .param(hash)
                .param(workspaceId)
                .query(CallerViews::person)
                .optional();
    }

    Optional<Caller> identity(String issuer, String subject, @Nullable UUID workspaceId) {
        return jdbc.sql(PERSON.formatted("(select * from command.identity_view where issuer = ? and subject = ?) p"))
                .param(issuer)
                .param(subject)
                .param(workspaceId)
                .query(CallerViews::person)
                .optional();
    }

    private static Caller keyHolder(ResultSet row, int number) throws SQLException {
        Timestamp expiresAt = row.getTimestamp("expires_at");
        return new Caller(
                row.getObject("workspace_id", UUID.class),
                "key:" + row.getString("name"),
                Scope.allIn(row.getArray("scopes")),
                row.getBoolean("instance_admin"),
                new Credential.Key(row.getObject("id", UUID.class), expiresAt == null ? null : expiresAt.toInstant()));
    }

    private static Caller shareHolder(ResultSet row, int number) throws SQLException {
        return new Caller(
                row.getObject("workspace_id", UUID.class),
                row.getString("name"),
                Set.of(),
                false,
                new Credential.Share(
                        row.getObject("id", UUID.class), row.getObject("link_id", UUID.class), row.getString("tag")));
    }

    private static Caller person(ResultSet row, int number) throws SQLException {
        String role = row.getString("role");
        return new Caller(
                role == null ? Caller.NO_WORKSPACE : row.getObject("workspace_id", UUID.class),
                row.getString("email"),
                role == null ? Set.of() : Role.named(role).scopes(),
                row.getBoolean("instance_admin"),
                new Credential.Person(row.getObject("person_id", UUID.class)));
    }
}
