package io.hopcount.query.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which links to list.
 *
 * @param q words that must all occur in a link's codes, URL, title or tags, in any case
 * @param tags a link must have them all
 * @param code a link's own or an alias, matched as a visit is
 */
public record LinkQuery(
        @Nullable String q,
        List<String> tags,
        @Nullable String domain,
        @Nullable String code,
        Shown show,
        Sort sort) {

    /** The constants are spelled as in the API. */
    public enum Shown {
        /** Neither archived nor deleted. */
        current("not l.deleted and not l.archived"),
        /** Archived or not, but not deleted. */
        all("not l.deleted"),
        archived("not l.deleted and l.archived"),
        disabled("not l.deleted and not l.enabled"),
        expired("not l.deleted and l.expired_at is not null"),
        deleted("l.deleted and not l.purged");

        final String condition;

        Shown(String condition) {
            this.condition = condition;
        }
    }

    /** The constants are spelled as in the API. Links that were never clicked come last, newest first. */
    public enum Sort {
        date,
        oldest,
        clicks,
        lastClick
    }
}
