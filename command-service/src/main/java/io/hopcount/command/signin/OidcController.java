package io.hopcount.command.signin;

import io.hopcount.access.AppAddress;
import io.hopcount.access.Caller;
import io.hopcount.access.PublicRoute;
import io.hopcount.access.oidc.IdentityProvider;
import io.hopcount.command.person.Sessions;
import io.hopcount.command.signin.OidcFlow.Attempt;
import io.hopcount.command.ticket.Ticket;
import io.hopcount.command.ticket.Tickets;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OidcController {
    private static final Logger LOG = LoggerFactory.getLogger(OidcController.class);
    private static final String COOKIE = "hopcount_oidc";
    private static final Duration MAX_ATTEMPT = Duration.ofMinutes(15);
    private static final Map<Integer, String> ERRORS =
            Map.of(403, "no-account", 409, "other-account", 410, "invitation-gone");

    /**
     * What the sign-in is for; `{}` only signs in.
     *
     * @param invitation the token of an invitation to accept
     * @param connect true to connect the account that is signed in now to the provider
     */
    record SingleSignOn(
            @Nullable String invitation, @Nullable Boolean connect) {}

    /**
     * The next step.
     *
     * @param url where to send the browser
     */
    record ProviderRedirect(String url) {}

    private final OidcFlow flow;
    private final OidcAccounts accounts;
    private final Tickets tickets;
    private final Sessions sessions;
    private final AppAddress app;

    OidcController(OidcFlow flow, OidcAccounts accounts, Tickets tickets, Sessions sessions, AppAddress app) {
        this.flow = flow;
        this.accounts = accounts;
        this.tickets = tickets;
        this.sessions = sessions;
        this.app = app;
    }

    /** Start single sign-on. */
    @PostMapping("/api/v1/auth/oidc")
    @PublicRoute
    ProviderRedirect startSingleSignOn(
            @AuthenticationPrincipal @Nullable Caller caller,
            @RequestBody SingleSignOn body,
            HttpServletResponse response) {
        String purpose = "";
        if (body.invitation() != null) {
            tickets.find(Ticket.Kind.INVITATION, body.invitation());
            purpose = body.invitation();
        } else if (Boolean.TRUE.equals(body.connect())) {
            signedIn(caller);
            purpose = Attempt.CONNECT;
        }
        Attempt attempt = Attempt.begin(purpose);
        String url = flow.providerUrl(attempt);
        app.setCookie(response, COOKIE, attempt.toCookie(), MAX_ATTEMPT);
        return new ProviderRedirect(url);
    }

    /**
     * Finish single sign-on. The provider sends the browser here. It goes on to `/` with a session, or to
     * `/sign-in#error=` and one of `no-account`, `other-account`, `invitation-gone` and `failed`.
     */
    @GetMapping(IdentityProvider.CALLBACK_PATH)
    @PublicRoute
    @ResponseStatus(HttpStatus.FOUND)
    void finishSingleSignOn(
            @AuthenticationPrincipal @Nullable Caller caller,
            @RequestParam(required = false) @Nullable String code,
            @RequestParam(required = false) @Nullable String state,
            HttpServletRequest request,
            HttpServletResponse response) {
        Optional<Attempt> attempt = app.cookie(request, COOKIE).flatMap(Attempt::fromCookie);
        app.removeCookie(response, COOKIE);
        String next = "/sign-in#error=failed";
        try {
            if (attempt.isPresent() && code != null && !code.isBlank() && state != null) {
                OidcUser user = flow.finish(attempt.get(), code, state);
                sessions.start(account(user, attempt.get().purpose(), caller), request, response);
                next = "/";
            }
        } catch (ApiProblem refusal) {
            next = "/sign-in#error="
                    + ERRORS.getOrDefault(refusal.getStatusCode().value(), "failed");
        } catch (AuthenticationException failure) {
            LOG.warn("A single sign-on failed: {}", failure.getMessage());
        }
        response.setHeader(HttpHeaders.LOCATION, app.url(next));
    }

    private UUID account(OidcUser user, String purpose, @Nullable Caller caller) {
        return switch (purpose) {
            case "" -> accounts.signIn(user);
            case Attempt.CONNECT -> accounts.connect(user, signedIn(caller));
            default -> accounts.accept(user, purpose);
        };
    }

    private static UUID signedIn(@Nullable Caller caller) {
        if (caller == null) {
            throw ApiProblem.unauthorized("Sign in to connect your account.");
        }
        return caller.requirePerson().id();
    }
}
