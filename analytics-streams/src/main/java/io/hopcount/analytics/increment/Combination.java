package io.hopcount.analytics.increment;

import io.hopcount.schemas.click.Dimension;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.UUID;

/**
 * A value for each {@link Dimension}, within one workspace.
 *
 * @param id a hash of the rest, so that nobody has to ask Postgres for it
 */
public record Combination(long id, UUID workspaceId, List<String> values) {

    public static Combination of(UUID workspaceId, List<String> values) {
        return new Combination(fingerprint(workspaceId + "\0" + String.join("\0", values)), workspaceId, values);
    }

    /** Visitors choose part of the text, so the hash is one that they cannot steer onto another's. */
    public static long fingerprint(String text) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    public String value(Dimension dimension) {
        return values.get(dimension.ordinal());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Combination that && id == that.id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }
}
