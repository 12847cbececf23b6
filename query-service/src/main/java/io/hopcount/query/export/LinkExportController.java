package io.hopcount.query.export;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.query.csv.SpreadsheetCsv;
import io.hopcount.query.link.LinkList;
import io.hopcount.query.link.LinkLists;
import io.hopcount.query.link.LinkQuery;
import io.hopcount.query.link.LinkQuery.Shown;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LinkExportController {
    /** No database connection is held while a slow client reads a page. */
    private static final int PAGE = 500;

    private final LinkLists lists;

    LinkExportController(LinkLists lists) {
        this.lists = lists;
    }

    /**
     * Streams the workspace's links as CSV, oldest first, with every option but passwords. The filters are the list's.
     *
     * @param show by default all, which takes in archived links
     */
    @GetMapping("/api/v1/exports/links")
    void exportLinks(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable String tag,
            @RequestParam(required = false) @Nullable String domain,
            @RequestParam(required = false) @Nullable String code,
            @RequestParam(defaultValue = "all") Shown show,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        caller.require(Scope.LINKS_READ);
        var query = LinkQuery.of(q, request.getParameterValues("tag"), domain, code, show, LinkQuery.Sort.oldest);
        // Read before the first byte is sent, so that a bad filter is answered with a problem.
        LinkList page = lists.page(caller.workspaceId(), query, PAGE, null);
        SpreadsheetCsv csv = SpreadsheetCsv.download(response, "links.csv");
        csv.row(LinkColumns.header());
        while (true) {
            page.items().forEach(link -> csv.row(LinkColumns.cells(link)));
            if (page.next() == null) {
                break;
            }
            page = lists.page(caller.workspaceId(), query, PAGE, page.next());
        }
        csv.finish();
    }
}
