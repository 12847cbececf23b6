package io.hopcount.query.link;

import java.util.Arrays;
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

    /**
     * From a request's parameters, where an empty one filters nothing.
     *
     * @param tags the parameter's raw values: bound as a list, one tag would be split at its commas
     */
    public static LinkQuery of(
            @Nullable String q,
            String @Nullable [] tags,
            @Nullable String domain,
            @Nullable String code,
            Shown show,
            Sort sort) {
        List<String> wanted = tags == null
                ? List.of()
                : Arrays.stream(tags).filter(tag -> !tag.isEmpty()).toList();
        return new LinkQuery(q, wanted, given(domain), given(code), show, sort);
    }

    private static @Nullable String given(@Nullable String parameter) {
        return parameter == null || parameter.isEmpty() ? null : parameter;
    }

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
