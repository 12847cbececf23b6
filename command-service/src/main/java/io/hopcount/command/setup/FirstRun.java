package io.hopcount.command.setup;

import io.hopcount.access.Secrets;
import io.hopcount.command.person.People;
import io.hopcount.command.ticket.Tickets;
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
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final People people;
    private final Tickets tickets;
    private final String configuredKey;

    FirstRun(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            People people,
            Tickets tickets,
            @Value("${hopcount.bootstrap-api-key:}") String configuredKey) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.people = people;
        this.tickets = tickets;
        this.configuredKey =
                Secrets.configured("HOPCOUNT_BOOTSTRAP_API_KEY", configuredKey).orElse("");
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
            people.lockAdministrators();
            boolean hadOne = jdbc.sql("select exists (select from command.api_keys where bootstrap)")
                    .query(Boolean.class)
                    .single();
            String key = Secrets.KEY_PREFIX + Secrets.generate();
            return !hadOne && store(key) ? Optional.of(key) : Optional.empty();
        });
    }

    /** A link that creates the first account, unless there is one. */
    public Optional<String> setupLink() {
        return people.firstAdministrator().isPresent()
                ? Optional.empty()
                : Optional.of(tickets.setup().url());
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
