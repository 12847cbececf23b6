package io.hopcount.analytics.increment;

import io.hopcount.schemas.click.Dimension;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;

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
        return ByteBuffer.wrap(DigestUtils.sha256(text)).getLong();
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
