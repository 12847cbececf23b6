package io.hopcount.analytics;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * This service knows no accounts, so health is public, the metrics need the token, and nothing else is served. In one
 * process with the other services, their guard applies instead.
 */
@Component
@ConditionalOnBooleanProperty(name = "hopcount.has-accounts", havingValue = false, matchIfMissing = true)
class ActuatorGuard extends OncePerRequestFilter {
    private static final int MIN_TOKEN_LENGTH = 32;
    private static final String BEARER = "Bearer ";
    private static final Pattern HEALTH = Pattern.compile("/actuator/health(/\\w+)?");
    private static final Pattern METRICS = Pattern.compile("/actuator/(prometheus|metrics(/\\w[\\w.]*)?)");

    private final byte[] token;

    ActuatorGuard(@Value("${hopcount.metrics-token:}") String configured) {
        String chosen = configured.strip();
        if (!chosen.isEmpty() && chosen.length() < MIN_TOKEN_LENGTH) {
            throw new IllegalArgumentException(
                    "HOPCOUNT_METRICS_TOKEN must have " + MIN_TOKEN_LENGTH + " characters or more.");
        }
        token = chosen.getBytes(UTF_8);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = request.getRequestURI();
        if (HEALTH.matcher(path).matches() || (METRICS.matcher(path).matches() && isToken(presented(request)))) {
            chain.doFilter(request, response);
        } else {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
        }
    }

    private static @Nullable String presented(HttpServletRequest request) {
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        return authorization != null && StringUtils.startsWithIgnoreCase(authorization, BEARER)
                ? authorization.substring(BEARER.length()).strip()
                : request.getHeader("X-API-Key");
    }

    private boolean isToken(@Nullable String presented) {
        return presented != null && token.length > 0 && MessageDigest.isEqual(presented.getBytes(UTF_8), token);
    }
}
