package io.hopcount.command.abuse;

import io.hopcount.access.Caller;
import io.hopcount.access.PublicRoute;
import io.hopcount.access.limit.Limit;
import io.hopcount.access.limit.RateLimiter;
import io.hopcount.command.input.Texts;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/reports")
class ReportController {
    private static final Limit PER_ADDRESS = new Limit("reports", 10, Duration.ofHours(1));
    private static final int MAX_DETAILS = 2000;

    /**
     * A link to report.
     *
     * @param shortUrl the short link, as it was received
     * @param category phishing, malware, spam, illegal or other
     */
    record NewReport(
            @NotBlank @Size(max = 2000) String shortUrl,

            @NotNull
            @Pattern(
                    regexp = "phishing|malware|spam|illegal|other",
                    message = "must be phishing, malware, spam, illegal or other")
            String category,

            @Size(max = MAX_DETAILS) @Nullable String details) {}

    private final Reports reports;
    private final ModeratedLinks links;
    private final RateLimiter limiter;

    ReportController(Reports reports, ModeratedLinks links, RateLimiter limiter) {
        this.reports = reports;
        this.links = links;
        this.limiter = limiter;
    }

    /** Report a short link to the instance's administrators. Open to anyone; nothing about the sender is kept. */
    @PublicRoute
    @PostMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void reportAbuse(HttpServletRequest request, @Valid @RequestBody NewReport body) {
        limiter.acquire(PER_ADDRESS, limiter.addressOf(request));
        reports.add(
                links.behind("shortUrl", body.shortUrl()),
                body.category(),
                Texts.optional("details", body.details(), MAX_DETAILS));
    }

    /**
     * List reports, newest first. For the instance's administrators.
     *
     * @param status open, dismissed or upheld
     */
    @GetMapping
    Listing<Report> listReports(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(defaultValue = "open")
                    @Pattern(regexp = "open|dismissed|upheld", message = "must be open, dismissed or upheld")
                    String status,
            @Valid @ParameterObject Paging paging) {
        caller.requireInstanceAdmin();
        return reports.list(status, paging);
    }

    /** Close a report and leave its link as it is. For the instance's administrators. */
    @PostMapping("/{id}/dismiss")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void dismissReport(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.requireInstanceAdmin();
        if (!reports.dismiss(id, caller.actor())) {
            throw ApiProblem.notFound("No open report has this id.");
        }
    }
}
