package io.hopcount.command.link;

import io.hopcount.schemas.Json;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeEntry.Holder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each record of {@code link-events} below the 1 MB that Kafka takes; a larger one would stop the outbox for good.
 * A record holds a link up to three times, and the entries of its codes with all their holders. Only growth is ever
 * refused, so a link can always be disabled, deleted, taken down or purged.
 */
final class Sizes {
    private static final int MAX_LINK_BYTES = 400_000;
    private static final int MAX_SHARED_ENTRY_BYTES = 50_000;
    private static final int MAX_CODES_WHEN_SHARING = 8;
    private static final int MAX_SPELLINGS = 32;
    private static final int ENTRY_OVERHEAD_BYTES = 250;

    private Sizes() {}

    static void checkLink(@Nullable LinkState before, LinkState after) {
        long weight = weight(after);
        if (weight > MAX_LINK_BYTES && (before == null || weight > weight(before))) {
            throw Refused.invalid(
                    "url",
                    "The link is too large: its URLs and texts, counted once for each of its codes and three times"
                            + " more, must fit in " + MAX_LINK_BYTES / 1000 + " KB.");
        }
    }

    /** Whether several links hold spellings of the code, as only an import brings about. */
    static boolean isShared(CodeEntry entry) {
        return entry.holders().stream()
                        .map(holder -> holder.link().linkId())
                        .distinct()
                        .count()
                > 1;
    }

    static void checkShared(List<Holder> before, List<Holder> after) {
        if (after.size() > MAX_SPELLINGS && after.size() > before.size()) {
            throw Refused.invalid("code", "At most " + MAX_SPELLINGS + " codes can differ only in case.");
        }
        if (bytes(after) > Math.max(MAX_SHARED_ENTRY_BYTES, bytes(before))) {
            throw Refused.invalid(
                    "url",
                    "The URLs and titles of links whose codes differ only in case must together fit in "
                            + MAX_SHARED_ENTRY_BYTES / 1000 + " KB.");
        }
    }

    static void checkSharer(LinkState link) {
        if (link.codes().size() > MAX_CODES_WHEN_SHARING) {
            throw Refused.invalid(
                    "code",
                    "Links whose codes differ only in case can have at most " + MAX_CODES_WHEN_SHARING
                            + " codes each.");
        }
    }

    /** As if the link were live, so that its state makes no difference. Each entry spells its code twice. */
    private static long weight(LinkState link) {
        Settings settings = link.settings();
        long entry = bytes(Redirects.routing(settings)) + bytes(settings.title()) + ENTRY_OVERHEAD_BYTES;
        return 3 * bytes(settings) + 5 * bytes(link.codes()) + link.codes().size() * entry;
    }

    private static long bytes(@Nullable Object value) {
        return Json.MAPPER.writeValueAsBytes(value).length;
    }
}
