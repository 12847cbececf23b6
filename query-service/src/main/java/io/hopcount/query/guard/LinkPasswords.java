package io.hopcount.query.guard;

import io.hopcount.query.background.RedirectDatabase;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Hashes are read from Postgres for each attempt: they are in no cache and on no topic. */
@Component
public class LinkPasswords {
    public enum Verdict {
        RIGHT,
        WRONG,
        TOO_MANY_ATTEMPTS
    }

    private final JdbcClient jdbc;
    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    LinkPasswords(RedirectDatabase database) {
        this.jdbc = database.jdbc();
    }

    public Verdict check(UUID linkId, String password, byte[] address) {
        boolean right = jdbc.sql(
                        "select password_hash from command.link_view where id = ? and password_hash is not null")
                .param(linkId)
                .query(String.class)
                .optional()
                .filter(hash -> encoder.matches(password, hash))
                .isPresent();
        return right ? Verdict.RIGHT : Verdict.WRONG;
    }
}
