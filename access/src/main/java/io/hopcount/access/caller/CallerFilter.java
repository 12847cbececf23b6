package io.hopcount.access.caller;

import io.hopcount.access.AppAddress;
import io.hopcount.access.Caller;
import io.hopcount.access.limit.ApiLimits;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds the caller and counts the call. A bad token is refused; a stale cookie is a stranger, who may sign in. */
class CallerFilter extends OncePerRequestFilter {
    private final Callers callers;
    private final AppAddress app;
    private final ApiLimits limits;

    CallerFilter(Callers callers, AppAddress app, ApiLimits limits) {
        this.callers = callers;
        this.app = app;
        this.limits = limits;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String token = Presented.token(request);
        Optional<Caller> caller = token != null
                ? callers.byToken(token, Presented.workspace(request))
                : app.cookie(request, AppAddress.SESSION_COOKIE)
                        .flatMap(session -> callers.bySession(session, Presented.workspace(request)));
        if (caller.isPresent()) {
            limits.count(caller.get(), request);
            SecurityContextHolder.setContext(
                    new SecurityContextImpl(new PreAuthenticatedAuthenticationToken(caller.get(), "", List.of())));
        } else {
            limits.countStranger(request);
            if (token != null) {
                throw ApiProblem.unauthorized("The key or token is unknown, expired or revoked.");
            }
        }
        chain.doFilter(request, response);
    }
}
