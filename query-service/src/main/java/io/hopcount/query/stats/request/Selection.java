package io.hopcount.query.stats.request;

import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.Dimension;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Clicks that a caller may see and has asked for. Only {@link Selections} makes one.
 *
 * @param link known to belong to the workspace
 * @param domain as it is stored
 */
public record Selection(
        UUID workspaceId,
        @Nullable UUID link,
        @Nullable String tag,
        @Nullable String domain,
        Map<Dimension, Set<String>> filters) {

    /** Whether filters on this dimension are held in lower case and match any case. */
    public static boolean ignoresCase(Dimension dimension) {
        return dimension == Dimension.BROWSER || dimension == Dimension.OS;
    }

    /** The link or workspace whose totals include all of the selection. */
    public UUID scope() {
        return link == null ? workspaceId : link;
    }

    public boolean dependsOnLinkState() {
        return tag != null || domain != null;
    }

    public boolean isWholeWorkspace() {
        return link == null && !dependsOnLinkState() && filters.isEmpty();
    }

    /** A click is selected if this holds for it, and {@link #matchesLink} for its link. */
    public boolean matches(Click click) {
        if (!workspaceId.equals(click.workspaceId()) || (link != null && !link.equals(click.linkId()))) {
            return false;
        }
        for (var filter : filters.entrySet()) {
            String value = Dimension.storable(filter.getKey().of(click));
            if (!filter.getValue().contains(ignoresCase(filter.getKey()) ? value.toLowerCase(Locale.ROOT) : value)) {
                return false;
            }
        }
        return true;
    }

    public boolean matchesLink(String linkDomain, List<String> linkTags) {
        return (domain == null || domain.equals(linkDomain)) && (tag == null || linkTags.contains(tag));
    }
}
