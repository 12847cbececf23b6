package io.hopcount.command.idempotency;

import io.hopcount.command.store.LinksPurged;
import io.hopcount.problems.ApiProblem;
import java.security.MessageDigest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.bouncycastle.crypto.generators.BCrypt;
import org.bouncycastle.jcajce.provider.digest.SHA256;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/** A key belongs to a workspace and lasts 24 hours. */
@Component
public class Idempotency {
    public static final String HEADER = "Idempotency-Key";

    private static final int MAX_KEY_LENGTH = 255;
    private static final int BCRYPT_COST = 10;
    private static final int BCRYPT_SALT_BYTES = 16;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final JsonMapper json;

    /** A request that may hold a password. Its hash is as slow to try guesses against as the password's own. */
    public record Secret(Object request) {}

    Idempotency(JdbcClient jdbc, TransactionTemplate transaction, JsonMapper json) {
        this.json = json;
        this.jdbc = jdbc;
        this.transaction = transaction;
    }

    /**
     * Does the work and keeps its answer in one transaction, or replays the answer that the key already has. A second
     * request with the key waits for the first. Work that throws leaves the key unused.
     *
     * @param key without one, the work simply runs
     * @param request whatever, as JSON, tells this request from another; only its hash is kept
     * @param type of the answer's body
     */
    public <T> Answer<T> once(
            UUID workspaceId, @Nullable String key, Object request, Class<T> type, Supplier<Answer<T>> work) {
        if (key == null) {
            return work.get();
        }
        if (key.isBlank() || key.length() > MAX_KEY_LENGTH) {
            throw ApiProblem.invalid(HEADER, HEADER + " must have 1 to " + MAX_KEY_LENGTH + " characters.");
        }
        byte[] digest = digest(type.getSimpleName(), request);
        byte[] fingerprint = request instanceof Secret
                ? BCrypt.generate(digest, Arrays.copyOf(digest(workspaceId, key), BCRYPT_SALT_BYTES), BCRYPT_COST)
                : digest;
        return transaction.execute(status -> {
            if (!claim(workspaceId, key, fingerprint)) {
                return jdbc.sql("select * from command.idempotency_keys where workspace_id = ? and key = ?")
                        .params(workspaceId, key)
                        .query((row, n) -> replay(row, fingerprint, type))
                        .single();
            }
            Answer<T> answer = work.get();
            jdbc.sql("""
                            update command.idempotency_keys set status = ?, body = ?, link_ids = ?::uuid[]
                            where workspace_id = ? and key = ?""")
                    .params(
                            answer.status(),
                            json.writeValueAsString(answer.body()),
                            asText(answer.linkIds()),
                            workspaceId,
                            key)
                    .update();
            return answer;
        });
    }

    private byte[] digest(Object... parts) {
        return new SHA256.Digest().digest(json.writeValueAsBytes(parts));
    }

    private boolean claim(UUID workspaceId, String key, byte[] fingerprint) {
        return jdbc.sql("""
                        insert into command.idempotency_keys as old (workspace_id, key, fingerprint) values (?, ?, ?)
                        on conflict (workspace_id, key) do update set fingerprint = excluded.fingerprint, created_at = now()
                        where old.created_at < now() - interval '24 hours'""").params(workspaceId, key, fingerprint).update() == 1;
    }

    private <T> Answer<T> replay(ResultSet row, byte[] fingerprint, Class<T> type) throws SQLException {
        if (!MessageDigest.isEqual(fingerprint, row.getBytes("fingerprint"))) {
            throw new ApiProblem(
                    HttpStatus.UNPROCESSABLE_CONTENT, HEADER, "This key was already used for a different request.");
        }
        String body = row.getString("body");
        if (body == null) {
            throw new ApiProblem(
                    HttpStatus.GONE, HEADER, "This request was carried out, and a link in its answer has been purged.");
        }
        return new Answer<>(row.getInt("status"), json.readValue(body, type), List.of((UUID[])
                row.getArray("link_ids").getArray()));
    }

    @EventListener
    void forgetAnswers(LinksPurged purged) {
        jdbc.sql("update command.idempotency_keys set body = null where link_ids && ?::uuid[]")
                .param(asText(purged.linkIds()))
                .update();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void forgetOldKeys() {
        jdbc.sql("delete from command.idempotency_keys where created_at < now() - interval '24 hours'")
                .update();
    }

    private static String[] asText(List<UUID> ids) {
        return ids.stream().map(UUID::toString).toArray(String[]::new);
    }
}
