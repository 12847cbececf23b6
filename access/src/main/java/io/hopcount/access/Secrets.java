package io.hopcount.access;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.springframework.security.crypto.keygen.BytesKeyGenerator;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** Random tokens, which are stored only as hashes. With 192 random bits, a fast hash without salt is enough. */
public final class Secrets {
    public static final String KEY_PREFIX = "hck_";
    public static final String SHARE_PREFIX = "hcs_";

    private static final BytesKeyGenerator RANDOM = KeyGenerators.secureRandom(24);

    private Secrets() {}

    public static String generate() {
        return HexFormat.of().formatHex(RANDOM.generateKey());
    }

    public static String hash(String secret) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
