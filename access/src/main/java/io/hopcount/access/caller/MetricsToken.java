package io.hopcount.access.caller;

import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import io.hopcount.access.Secrets;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpMethod;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.stereotype.Component;

/** Lets a scraper read the metrics and nothing else, also while Postgres is away. */
@Component
class MetricsToken implements RequestMatcher {
    private static final RequestMatcher METRICS = new OrRequestMatcher(
            pathPattern(HttpMethod.GET, "/actuator/prometheus"), pathPattern(HttpMethod.GET, "/actuator/metrics/**"));

    private final @Nullable String hash;

    MetricsToken(@Value("${hopcount.metrics-token:}") String token) {
        hash = Secrets.configured("HOPCOUNT_METRICS_TOKEN", token)
                .map(Secrets::hash)
                .orElse(null);
    }

    @Override
    public boolean matches(HttpServletRequest request) {
        String token = Presented.token(request);
        return token != null && METRICS.matches(request) && Secrets.hash(token).equals(hash);
    }
}
