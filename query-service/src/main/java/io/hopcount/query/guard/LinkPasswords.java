package io.hopcount.query.guard;

import io.hopcount.access.limit.Limit;
import io.hopcount.access.limit.RateLimiter;
import io.hopcount.query.database.RedirectDatabase;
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

    private static final Limit BY_ADDRESS = Limit.perMinute("wrong link passwords", 10);
    /** Against guesses from many addresses. */
    private static final Limit BY_LINK = Limit.perMinute("wrong passwords for one link", 100);

    private final JdbcClient jdbc;
    private final RateLimiter limiter;
    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    LinkPasswords(RedirectDatabase database, RateLimiter limiter) {
        this.jdbc = database.jdbc();
        this.limiter = limiter;
    }

    /** Only a wrong password uses up an attempt, since a whole classroom can share one address. */
    public Verdict check(UUID linkId, String password, byte[] address) {
        if (limiter.tryAcquire(BY_ADDRESS, address).isPresent()) {
            return Verdict.TOO_MANY_ATTEMPTS;
        }
        if (limiter.tryAcquire(BY_LINK, linkId.toString()).isPresent()) {
            limiter.release(BY_ADDRESS, address);
            return Verdict.TOO_MANY_ATTEMPTS;
        }
        boolean wrong = false;
        try {
            wrong = !matches(linkId, password);
            return wrong ? Verdict.WRONG : Verdict.RIGHT;
        } finally {
            if (!wrong) {
                limiter.release(BY_ADDRESS, address);
                limiter.release(BY_LINK, linkId.toString());
            }
        }
    }

    private boolean matches(UUID linkId, String password) {
        return jdbc.sql("select password_hash from command.link_view where id = ? and password_hash is not null")
                .param(linkId)
                .query(String.class)
                .optional()
                .filter(hash -> encoder.matches(password, hash))
                .isPresent();
    }
}
