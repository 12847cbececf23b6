package io.hopcount.query.link;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.problems.ApiProblem;
import io.hopcount.query.link.LinkQuery.Shown;
import io.hopcount.query.link.LinkQuery.Sort;
import io.hopcount.schemas.link.Link;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/links")
class LinkController {
    static final int MAX_PAGE = 1000;

    private final Links links;
    private final LinkLists lists;

    LinkController(Links links, LinkLists lists) {
        this.links = links;
        this.lists = lists;
    }

    /**
     * Lists and searches the workspace's links.
     *
     * @param q words that must all occur in a link's codes, URL, title or tags, in any case
     * @param tag repeat it for links that have several
     * @param code a link's own or an alias, matched as a visit is
     * @param show by default current, which leaves out archived and deleted links; with a code, all
     */
    @GetMapping
    LinkList listLinks(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable String tag,
            @RequestParam(required = false) @Nullable String domain,
            @RequestParam(required = false) @Nullable String code,
            @RequestParam(required = false) @Nullable Shown show,
            @RequestParam(defaultValue = "date") Sort sort,
            @RequestParam(defaultValue = "50") @Min(1) @Max(MAX_PAGE) int limit,
            @RequestParam(required = false) @Nullable String cursor,
            HttpServletRequest request) {
        caller.require(Scope.LINKS_READ);
        Shown shown = Objects.requireNonNullElse(show, code == null || code.isEmpty() ? Shown.current : Shown.all);
        var query = LinkQuery.of(q, request.getParameterValues("tag"), domain, code, shown, sort);
        return lists.page(caller.workspaceId(), query, limit, cursor);
    }

    /** Reads a link. Its ETag is its version, for If-Match. */
    @GetMapping("/{id}")
    ResponseEntity<Link> getLink(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestParam(defaultValue = "false") boolean includeDeleted) {
        caller.require(Scope.LINKS_READ);
        Link link = links.require(caller.workspaceId(), id);
        if (link.deletedAt() != null && !includeDeleted) {
            throw ApiProblem.notFound(
                    "This link has been deleted. It can be restored, or read with includeDeleted=true.");
        }
        return ResponseEntity.ok().eTag(Long.toString(link.version())).body(link);
    }
}
