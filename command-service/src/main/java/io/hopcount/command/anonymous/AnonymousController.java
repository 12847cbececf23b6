package io.hopcount.command.anonymous;

import io.hopcount.access.Caller;
import io.hopcount.access.PublicRoute;
import io.hopcount.access.limit.Limit;
import io.hopcount.access.limit.RateLimiter;
import io.hopcount.command.abuse.ModeratedLink;
import io.hopcount.command.destination.Destination;
import io.hopcount.command.guard.AllowedUrls;
import io.hopcount.command.input.Texts;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.command.outbound.WebUrls;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/anonymous")
class AnonymousController {
    private static final int MAX_URL_LENGTH = 2000;

    /**
     * Whether links can be made without an account.
     *
     * @param idleDays such a link expires after so many days without a click
     */
    record AnonymousShortening(boolean enabled, int idleDays) {}

    /** The URL to shorten. There are no options. */
    record NewAnonymousLink(@NotBlank String url) {}

    private final boolean enabled;
    private final Limit perAddress;
    private final Limit perInstance;
    private final AnonymousLinks links;
    private final AllowedUrls urls;
    private final RateLimiter limiter;

    AnonymousController(AnonymousSettings settings, AnonymousLinks links, AllowedUrls urls, RateLimiter limiter) {
        enabled = settings.enabled();
        perAddress = new Limit("links without an account", settings.linksPerAddress(), Duration.ofHours(1));
        perInstance =
                new Limit("new links from all visitors together", settings.linksPerInstance(), Duration.ofHours(1));
        this.links = links;
        this.urls = urls;
        this.limiter = limiter;
    }

    /** Tell whether links can be made without an account. Open to anyone. */
    @PublicRoute
    @GetMapping
    AnonymousShortening getAnonymousShortening() {
        return new AnonymousShortening(enabled, AnonymousLinks.IDLE_DAYS);
    }

    /** Shorten a URL without an account, if the operator allows it. The same URL gives the same link, with status 200. */
    @PublicRoute
    @PostMapping("/links")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<AnonymousLink> shortenAnonymously(
            HttpServletRequest request, @Valid @RequestBody NewAnonymousLink body) {
        if (!enabled) {
            throw ApiProblem.forbidden(
                    "This shortener needs an account. Its operator can change that with HOPCOUNT_ANONYMOUS_ENABLED.");
        }
        String url = urls.require("url", body.url());
        Destination to = urls.parse("url", url);
        if (!WebUrls.isWeb(to) || WebUrls.hasCredentials(to)) {
            throw ApiProblem.invalid(
                    "url", "Without an account, only web addresses with no name or password in them can be shortened.");
        }
        if (url.length() > MAX_URL_LENGTH) {
            throw ApiProblem.invalid(
                    "url", "Without an account, a URL can have at most " + MAX_URL_LENGTH + " characters.");
        }
        limiter.acquire(perAddress, limiter.addressOf(request));
        AnonymousLink link = links.shorten(url, () -> limiter.acquire(perInstance, "instance"));
        return ResponseEntity.status(link.statsUrl() == null ? HttpStatus.OK : HttpStatus.CREATED)
                .body(link);
    }

    /**
     * List the links that were made without an account, newest first. For the instance's administrators.
     *
     * @param q only those with this in their code or URL
     */
    @GetMapping("/links")
    Listing<ModeratedLink> listAnonymousLinks(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String q,
            @Valid @ParameterObject Paging paging) {
        caller.requireInstanceAdmin();
        return links.list(Objects.requireNonNullElse(Texts.optional("q", q, MAX_URL_LENGTH), ""), paging);
    }
}
