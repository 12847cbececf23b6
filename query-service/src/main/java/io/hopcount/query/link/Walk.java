package io.hopcount.query.link;

import java.util.List;

/** One way through a workspace's links, in the order of an index. A sort is one walk, or two in a row. */
enum Walk {
    NEWEST("command.link_view", "id", "created_at", "true", "true"),
    OLDEST("command.link_view", "id", "created_at", "true", "true"),
    MOST_CLICKED("analytics.link_totals_view", "link_id", "clicks", "w.clicks > 0", "true"),
    LAST_CLICKED("analytics.link_totals_view", "link_id", "last_click_at", "w.last_click_at is not null", "true"),
    NEVER_CLICKED(
            "command.link_view",
            "id",
            "created_at",
            "true",
            "not exists (select from analytics.link_totals_view where link_id = l.id and clicks > 0)");

    /** Reading this many links takes a few milliseconds, and fills a page for a word that one in a hundred has. */
    private static final int WINDOW = 6000;

    private final String source;
    private final String id;
    private final String key;
    private final String ofSource;
    private final String ofLink;

    Walk(String source, String id, String key, String ofSource, String ofLink) {
        this.source = source;
        this.id = id;
        this.key = key;
        this.ofSource = ofSource;
        this.ofLink = ofLink;
    }

    static List<Walk> of(LinkQuery.Sort sort) {
        return switch (sort) {
            case date -> List.of(NEWEST);
            case oldest -> List.of(OLDEST);
            case clicks -> List.of(MOST_CLICKED, NEVER_CLICKED);
            case lastClick -> List.of(LAST_CLICKED, NEVER_CLICKED);
        };
    }

    boolean byCount() {
        return this == MOST_CLICKED;
    }

    /** Follows the index until the page is full. */
    String direct(String filter, boolean resumed) {
        return page(matches(steps(resumed), filter));
    }

    /** The same, but gives up after a while. */
    String nearby(String filter, boolean resumed) {
        return page(matches(steps(resumed) + order() + " limit " + WINDOW, filter));
    }

    /** Finds every match through the filter's own index, then sorts them. */
    String gathered(String filter, boolean resumed) {
        return "with found as materialized (" + matches(steps(resumed), filter) + ") " + page("select * from found");
    }

    private String steps(boolean resumed) {
        String after = " and (w.%s, w.%s) %s (:afterKey, :afterId)".formatted(key, id, this == OLDEST ? ">" : "<");
        return "select w.*, w.%s as sort_key, w.%s as sort_id from %s w where w.workspace_id = :workspace and %s%s"
                .formatted(key, id, source, ofSource, resumed ? after : "");
    }

    private String matches(String steps, String filter) {
        String links = id.equals("id") ? "l" : "w join command.link_view l on l.id = w.link_id";
        return "select sort_key, sort_id from (%s) %s where %s and %s".formatted(steps, links, filter, ofLink);
    }

    private String page(String matches) {
        return matches + order() + " limit :limit";
    }

    private String order() {
        return this == OLDEST ? " order by sort_key, sort_id" : " order by sort_key desc, sort_id desc";
    }
}
