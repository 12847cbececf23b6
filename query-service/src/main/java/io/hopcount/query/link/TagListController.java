package io.hopcount.query.link;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class TagListController {
    private final JdbcClient jdbc;

    /** @param links how many have it, archived ones included and deleted ones not */
    record TagCount(String tag, long links) {}

    record TagList(List<TagCount> items, @Nullable String next) {}

    TagListController(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * Lists the tags that are in use, by name.
     *
     * @param q a part of the tag, in any case
     */
    @GetMapping("/api/v1/tags")
    TagList listTags(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(defaultValue = "") String q,
            @RequestParam(defaultValue = "200") @Min(1) @Max(LinkController.MAX_PAGE) int limit,
            @RequestParam(defaultValue = "") String cursor) {
        caller.require(Scope.LINKS_READ);
        List<TagCount> found = jdbc.sql("""
                        select tag, links from command.tag_view
                        where workspace_id = ? and strpos(lower(tag), lower(?)) > 0 and tag > ? order by tag limit ?""")
                .params(caller.workspaceId(), q, cursor, limit + 1)
                .query(TagCount.class)
                .list();
        return found.size() > limit
                ? new TagList(found.subList(0, limit), found.get(limit - 1).tag())
                : new TagList(found, null);
    }
}
