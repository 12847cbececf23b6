package io.hopcount.command.link;

import io.hopcount.command.link.LinkCommand.Create;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.link.Origin;
import io.hopcount.schemas.link.Settings;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A create is answered with an existing link when the two have the same key. */
public final class ReuseKeys {
    private ReuseKeys() {}

    public static @Nullable UUID of(LinkRequest request) {
        if (!(request.command() instanceof Create create)) {
            return null;
        }
        return create.reusable()
                ? ofUrl(
                        request.workspaceId(),
                        create.domain(),
                        create.settings().url())
                : ofImport(request.workspaceId(), create.origin());
    }

    public static @Nullable UUID of(LinkState link) {
        if (link.deleted()) {
            return null;
        }
        String url = link.settings().url();
        boolean plain = link.reusable()
                && link.enabled()
                && !link.archived()
                && link.expiredAt() == null
                && link.takedownReason() == null
                && link.codes().stream().allMatch(code -> code.generated() || code.retired())
                && link.settings().equals(Settings.plain(url));
        return plain
                ? ofUrl(link.workspaceId(), link.address().domain(), url)
                : ofImport(link.workspaceId(), link.origin());
    }

    private static UUID ofUrl(UUID workspaceId, String domain, String url) {
        return hash(workspaceId + " url " + domain + " " + url);
    }

    private static @Nullable UUID ofImport(UUID workspaceId, @Nullable Origin origin) {
        return origin == null || origin.key() == null ? null : hash(workspaceId + " import " + origin.key());
    }

    private static UUID hash(String text) {
        ByteBuffer hash = ByteBuffer.wrap(DigestUtils.sha256(text));
        return new UUID(hash.getLong(), hash.getLong());
    }
}
