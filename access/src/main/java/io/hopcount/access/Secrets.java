package io.hopcount.access;

import java.util.HexFormat;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.crypto.keygen.BytesKeyGenerator;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** Random tokens, which are stored only as hashes. With 192 random bits, a fast hash without salt is enough. */
public final class Secrets {
    public static final String KEY_PREFIX = "hck_";
    public static final String SHARE_PREFIX = "hcs_";

    private static final int MIN_CONFIGURED_LENGTH = 32;
    private static final BytesKeyGenerator RANDOM = KeyGenerators.secureRandom(24);

    private Secrets() {}

    public static String generate() {
        return HexFormat.of().formatHex(RANDOM.generateKey());
    }

    /** A secret that the operator chose, if any. Bean Validation is no use here: Boot would log the refused value. */
    public static Optional<String> configured(String setting, String value) {
        String secret = value.strip();
        if (!secret.isEmpty() && secret.length() < MIN_CONFIGURED_LENGTH) {
            throw new IllegalArgumentException(
                    setting + " must have " + MIN_CONFIGURED_LENGTH + " characters or more.");
        }
        return secret.isEmpty() ? Optional.empty() : Optional.of(secret);
    }

    public static String hash(String secret) {
        return DigestUtils.sha256Hex(secret);
    }
}
