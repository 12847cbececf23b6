package io.hopcount.command.person;

import io.hopcount.access.Secrets;
import io.hopcount.access.limit.Limit;
import io.hopcount.access.limit.RateLimiter;
import jakarta.servlet.http.HttpServletRequest;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** People's passwords, as Argon2id hashes. */
@Component
public class Passwords {
    public static final int MIN_LENGTH = 12;
    public static final int MAX_LENGTH = 200;

    private static final Limit BY_ADDRESS = Limit.perMinute("failed sign-ins", 20);
    private static final Limit BY_ACCOUNT = new Limit("failed sign-ins for one account", 10, Duration.ofMinutes(5));
    private static final int HASH_KIB = 19 * 1024;
    /** Bounds the memory and the cores that a burst of sign-ins can take from redirects. */
    private static final int MAX_HASHES_AT_ONCE = 2;

    private final PasswordEncoder encoder = new Argon2PasswordEncoder(16, 32, 1, HASH_KIB, 2);
    private final Semaphore hashing = new Semaphore(MAX_HASHES_AT_ONCE, true);
    private final Supplier<String> decoy = SingletonSupplier.of(() -> hash(Secrets.generate()));
    private final JdbcClient jdbc;
    private final RateLimiter limiter;

    Passwords(JdbcClient jdbc, RateLimiter limiter) {
        this.jdbc = jdbc;
        this.limiter = limiter;
    }

    public void set(UUID personId, String password) {
        jdbc.sql("update command.people set password_hash = ? where id = ?")
                .params(hash(password), personId)
                .update();
    }

    /** Counts a failure against the limits. An unknown email takes as long as a wrong password. */
    public boolean matches(String email, String password, HttpServletRequest request) {
        byte[] address = limiter.addressOf(request);
        limiter.acquire(BY_ADDRESS, address);
        limiter.acquire(BY_ACCOUNT, Person.canonical(email));
        String hash = jdbc.sql("select password_hash from command.people where email = ? and password_hash is not null")
                .param(Person.canonical(email))
                .query(String.class)
                .optional()
                .orElseGet(decoy);
        boolean matches = inTurn(() -> encoder.matches(normal(password), hash));
        if (matches) {
            limiter.release(BY_ADDRESS, address);
            limiter.release(BY_ACCOUNT, Person.canonical(email));
        }
        return matches;
    }

    private String hash(String password) {
        return inTurn(() -> Objects.requireNonNull(encoder.encode(normal(password))));
    }

    /** Keyboards differ in how they spell an accented letter. */
    private static String normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    private <T> T inTurn(Supplier<T> work) {
        hashing.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            hashing.release();
        }
    }
}
