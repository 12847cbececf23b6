package io.hopcount.access.caller;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.access.Scope;
import io.hopcount.access.Secrets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks callers up in the command side's views, and remembers them briefly. */
@Component
public class Callers {
    /** The longest that another node honours a credential after it is revoked. */
    private static final Duration MEMORY = Duration.ofSeconds(3);

    private static final int MAX_REMEMBERED = 10_000;

    private final JdbcClient jdbc;
    private final Cache<String, Caller> remembered = Caffeine.newBuilder()
            .expireAfterWrite(MEMORY)
            .maximumSize(MAX_REMEMBERED)
            .build();

    Callers(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Makes a committed change of rights take effect on this node at once. */
    public void forget() {
        remembered.invalidateAll();
    }

    Optional<Caller> byToken(String token) {
        String hash = Secrets.hash(token);
        return Optional.ofNullable(remembered.getIfPresent(hash)).or(() -> {
            Optional<Caller> found = jdbc.sql("select * from command.live_keys where hash = ?")
                    .param(hash)
                    .query(Callers::key)
                    .optional();
            found.ifPresent(caller -> remembered.put(hash, caller));
            return found;
        });
    }

    private static Caller key(ResultSet row, int number) throws SQLException {
        Timestamp expiresAt = row.getTimestamp("expires_at");
        return new Caller(
                row.getObject("workspace_id", UUID.class),
                "key:" + row.getString("name"),
                Scope.allIn(row.getArray("scopes")),
                row.getBoolean("instance_admin"),
                new Credential.Key(row.getObject("id", UUID.class), expiresAt == null ? null : expiresAt.toInstant()));
    }
}
