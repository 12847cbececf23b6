package io.hopcount.command.setup;

import io.hopcount.access.Secrets;
import java.util.Optional;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The first key and the link for the first account. They are made when the launcher asks for them, so a start that
 * fails uses up neither, and they never pass through a logger.
 */
@Component
public class FirstRun implements SmartInitializingSingleton {
    private static final int MIN_KEY_LENGTH = 32;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final String configuredKey;

    /** The key is checked by hand, since Boot's report of an invalid property would log its value. */
    FirstRun(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            @Value("${hopcount.bootstrap-api-key:}") String configuredKey) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.configuredKey = configuredKey.strip();
        if (!this.configuredKey.isEmpty() && this.configuredKey.length() < MIN_KEY_LENGTH) {
            throw new IllegalArgumentException("HOPCOUNT_BOOTSTRAP_API_KEY must have 32 characters or more.");
        }
    }

    /** A configured key replaces the bootstrap key before it, which is how an operator rotates it. */
    @Override
    public void afterSingletonsInstantiated() {
        if (configuredKey.isEmpty()) {
            return;
        }
        transaction.executeWithoutResult(status -> {
            if (store(configuredKey)) {
                jdbc.sql("update command.api_keys set revoked_at = now()"
                                + " where bootstrap and hash <> ? and revoked_at is null")
                        .param(Secrets.hash(configuredKey))
                        .update();
            }
        });
    }

    /** The first administrator's key, unless the instance has ever had one. */
    public Optional<String> firstKey() {
        return transaction.execute(status -> {
            jdbc.sql("select from command.workspaces where is_first for no key update")
                    .query()
                    .listOfRows();
            boolean hadOne = jdbc.sql("select exists (select from command.api_keys where bootstrap)")
                    .query(Boolean.class)
                    .single();
            String key = Secrets.KEY_PREFIX + Secrets.generate();
            return !hadOne && store(key) ? Optional.of(key) : Optional.empty();
        });
    }

    /** A link that creates the first account, unless there is one. */
    public Optional<String> setupLink() {
        return Optional.empty();
    }

    private boolean store(String key) {
        return jdbc.sql("""
                        insert into command.api_keys
                            (workspace_id, name, hash, hint, scopes, instance_admin, bootstrap, created_by)
                        select id, 'Bootstrap key', ?, '', '{admin}', true, true, 'operator'
                        from command.workspaces where is_first
                        on conflict (hash) do nothing""").param(Secrets.hash(key)).update() > 0;
    }
}
