package io.hopcount.command.input;

import io.hopcount.command.link.Password;
import io.hopcount.command.link.Refused;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;

/** Hashes the passwords of one call. A hash is slow on purpose, so equal passwords share one and the others are few. */
public final class Passwords {
    private static final int MAX_DISTINCT = 50;
    /** What bcrypt reads. */
    private static final int MAX_BYTES = 72;

    private static final PasswordEncoder ENCODER = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    private final Map<String, String> hashes = new HashMap<>();

    @Nullable
    Password hash(@Nullable String password) {
        if (password == null) {
            return null;
        }
        if (password.isEmpty() || password.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw Refused.invalid("password", "A password has 1 to " + MAX_BYTES + " bytes. For none, send null.");
        }
        if (hashes.size() == MAX_DISTINCT && !hashes.containsKey(password)) {
            throw Refused.invalid("password", "One call can set at most " + MAX_DISTINCT + " different passwords.");
        }
        return new Password(UUID.randomUUID(), hashes.computeIfAbsent(password, ENCODER::encode));
    }
}
