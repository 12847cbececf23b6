package io.hopcount.command.share;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.access.caller.Callers;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/shares")
class ShareController {
    private final Shares shares;
    private final Callers callers;

    ShareController(Shares shares, Callers callers) {
        this.shares = shares;
        this.callers = callers;
    }

    /** Share the statistics of a link or a tag. Needs `links:write` and `stats:read`. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    IssuedShare createShare(@AuthenticationPrincipal Caller caller, @Valid @RequestBody NewShare body) {
        requireSharer(caller);
        return shares.issue(caller, body);
    }

    /**
     * List the workspace's share links. Needs `links:write` and `stats:read`.
     *
     * @param link only those of the link with this id
     * @param tag only those of this tag
     */
    @GetMapping
    Listing<Share> listShares(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable UUID link,
            @RequestParam(required = false) @Nullable String tag,
            @Valid @ParameterObject Paging paging) {
        requireSharer(caller);
        return shares.list(caller.workspaceId(), link, tag, paging);
    }

    /** Revoke a share link. Needs `links:write` and `stats:read`. It stops working within 5 seconds. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revokeShare(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        requireSharer(caller);
        if (!shares.revoke(caller.workspaceId(), id)) {
            throw ApiProblem.notFound("This workspace has no share link with this id.");
        }
        callers.forget();
    }

    private static void requireSharer(Caller caller) {
        caller.require(Scope.LINKS_WRITE);
        caller.require(Scope.STATS_READ);
    }
}
