package io.hopcount.command.webhook;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** Secrets and headers as the Standard Webhooks specification has them. */
final class Signatures {
    private static final String PREFIX = "whsec_";

    private Signatures() {}

    static String newSecret() {
        return PREFIX
                + Base64.getEncoder()
                        .encodeToString(KeyGenerators.secureRandom(32).generateKey());
    }

    static Map<String, String> headers(List<String> secrets, UUID id, Instant now, String body) {
        String timestamp = Long.toString(now.getEpochSecond());
        byte[] signed = (id + "." + timestamp + "." + body).getBytes(StandardCharsets.UTF_8);
        return Map.of(
                "webhook-id", id.toString(),
                "webhook-timestamp", timestamp,
                "webhook-signature",
                        secrets.stream()
                                .map(secret -> "v1," + sign(secret, signed))
                                .collect(Collectors.joining(" ")));
    }

    private static String sign(String secret, byte[] content) {
        byte[] key = Base64.getDecoder().decode(secret.substring(PREFIX.length()));
        return Base64.getEncoder().encodeToString(new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key).hmac(content));
    }
}
