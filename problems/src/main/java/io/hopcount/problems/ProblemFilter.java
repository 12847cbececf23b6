package io.hopcount.problems;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** Refuses what no route takes, and lets the filters behind it throw an {@link ApiProblem} as controllers do. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class ProblemFilter extends OncePerRequestFilter {
    private final ProblemWriter problems;

    ProblemFilter(ProblemWriter problems) {
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            refuseNul(request.getQueryString());
            chain.doFilter(LimitedBody.of(request), response);
        } catch (RuntimeException failure) {
            try {
                problems.write(failure, request, response);
            } catch (Exception unanswered) {
                throw new ServletException(unanswered);
            }
        }
    }

    /** Reads the raw query, since asking for the parameters would use up a body that is sent as a form. */
    private static void refuseNul(@Nullable String query) {
        if (query == null || !query.contains("%00")) {
            return;
        }
        for (String parameter : StringUtils.delimitedListToStringArray(query, "&")) {
            if (parameter.contains("%00")) {
                throw FieldProblems.of(parameter.split("=", 2)[0], "must not contain a NUL character");
            }
        }
    }
}
