package io.hopcount.command.check;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.access.Secrets;
import io.hopcount.access.limit.Limit;
import io.hopcount.access.limit.RateLimiter;
import io.hopcount.command.destination.Destination;
import io.hopcount.command.guard.AllowedUrls;
import io.hopcount.command.link.Refused;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class CheckController {
    private static final Limit PER_WORKSPACE = Limit.perMinute("destination checks", 60);
    private static final Limit PER_HOST = Limit.perMinute("checks of one host", 30);

    /** A URL to fetch. */
    record UrlToCheck(@NotBlank String url) {}

    /**
     * Whether a workspace's links are checked on a schedule.
     *
     * @param intervalDays between two checks of a link
     */
    record CheckPolicy(
            @NotNull Boolean enabled,
            @NotNull @Min(1) @Max(365) Integer intervalDays) {}

    private final JdbcClient jdbc;
    private final AllowedUrls urls;
    private final Probe probe;
    private final LinkChecks checks;
    private final CheckSchedule schedule;
    private final RateLimiter limiter;

    CheckController(
            JdbcClient jdbc,
            AllowedUrls urls,
            Probe probe,
            LinkChecks checks,
            CheckSchedule schedule,
            RateLimiter limiter) {
        this.jdbc = jdbc;
        this.urls = urls;
        this.probe = probe;
        this.checks = checks;
        this.schedule = schedule;
        this.limiter = limiter;
    }

    /** Fetch a URL now, for its state and its title, as when making a link. Needs `links:write`. Nothing is stored. */
    @PostMapping("/checks")
    DestinationCheck checkUrl(@AuthenticationPrincipal Caller caller, @Valid @RequestBody UrlToCheck body) {
        caller.require(Scope.LINKS_WRITE);
        return fetch(caller, body.url());
    }

    /** Fetch a link's URL now, and keep the result. Needs `links:write`. */
    @PostMapping("/links/{id}/check")
    LinkCheck checkLink(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.LINKS_WRITE);
        String url = jdbc.sql("select url from command.links where workspace_id = ? and id = ? and deleted_at is null")
                .params(caller.workspaceId(), id)
                .query(String.class)
                .optional()
                .orElseThrow(Refused::noSuchLink);
        checks.store(id, url, fetch(caller, url));
        return checks.of(caller.workspaceId(), List.of(id)).stream()
                .findFirst()
                .orElseThrow(() -> ApiProblem.conflict(null, "The link's URL changed during the check."));
    }

    /**
     * Show the latest checks of some links. Needs `links:read`. A link whose URL was never checked is left out.
     *
     * @param link the ids of up to 1,000 links
     */
    @GetMapping("/checks")
    Listing<LinkCheck> listLinkChecks(
            @AuthenticationPrincipal Caller caller, @RequestParam @Size(max = 1000) List<@NotNull UUID> link) {
        caller.require(Scope.LINKS_READ);
        return new Listing<>(checks.of(caller.workspaceId(), link), null);
    }

    /** List the links whose latest check found them dead. Needs `links:read`. */
    @GetMapping("/checks/dead")
    Listing<LinkCheck> listDeadLinks(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.require(Scope.LINKS_READ);
        return checks.dead(caller.workspaceId(), paging);
    }

    /** Show whether the workspace's links are checked on a schedule. Needs `links:read`. */
    @GetMapping("/check-policy")
    CheckPolicy getCheckPolicy(@AuthenticationPrincipal Caller caller) {
        caller.require(Scope.LINKS_READ);
        return jdbc.sql("select enabled, interval_days from command.check_policies where workspace_id = ?")
                .param(caller.workspaceId())
                .query(CheckPolicy.class)
                .optional()
                .orElse(new CheckPolicy(false, 7));
    }

    /** Turn scheduled checks on or off. Needs `admin`. Mind that a fetch can use up a one-time URL. */
    @PutMapping("/check-policy")
    CheckPolicy setCheckPolicy(@AuthenticationPrincipal Caller caller, @Valid @RequestBody CheckPolicy policy) {
        caller.require(Scope.ADMIN);
        jdbc.sql("""
                with emptied as (delete from command.check_queue where workspace_id = :workspace and not :enabled)
                insert into command.check_policies values (:workspace, :enabled, :days)
                on conflict (workspace_id) do update set enabled = :enabled, interval_days = :days, next_pass_at = now()""")
                .param("workspace", caller.workspaceId())
                .param("enabled", policy.enabled())
                .param("days", policy.intervalDays())
                .update();
        schedule.wake();
        return policy;
    }

    private DestinationCheck fetch(Caller caller, String typed) {
        Destination to = urls.parse("url", urls.require("url", typed));
        limiter.acquire(PER_WORKSPACE, caller.workspaceId().toString());
        limiter.acquire(PER_HOST, Secrets.hash(String.valueOf(to.host())));
        return probe.check(to.url());
    }
}
