package io.hopcount.access.caller;

import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import io.hopcount.access.AppAddress;
import io.hopcount.access.Caller;
import io.hopcount.access.limit.ApiLimits;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.DispatcherType;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/**
 * Three chains: one for what is open to all and needs no database, one for calls with a token, and one for browsers,
 * which alone pays for CSRF protection. No decision goes by the peer's address, so a proxy on loopback gains nothing.
 */
@Configuration(proxyBeanMethods = false)
@EnableAutoConfiguration(exclude = UserDetailsServiceAutoConfiguration.class)
@ConfigurationPropertiesScan("io.hopcount.access")
class SecurityChains {
    private static final RequestMatcher API = pathPattern("/api/**");
    private static final RequestMatcher API_DOCS = new OrRequestMatcher(
            pathPattern("/api/v1/openapi.json/**"), pathPattern("/api/docs"), pathPattern("/api/swagger-ui/**"));

    private final Callers callers;
    private final AppAddress app;
    private final ApiLimits limits;
    private final PublicRoutes publicRoutes;
    private final RequestMatcher management;
    private final RequestMatcher health;

    SecurityChains(
            Callers callers,
            AppAddress app,
            ApiLimits limits,
            PublicRoutes publicRoutes,
            @Value("${management.endpoints.web.base-path:/actuator}") String managementPath) {
        this.callers = callers;
        this.app = app;
        this.limits = limits;
        this.publicRoutes = publicRoutes;
        management = pathPattern(managementPath + "/**");
        health = pathPattern(managementPath + "/health/**");
    }

    @Bean
    @Order(1)
    SecurityFilterChain openChain(HttpSecurity http, MetricsToken metricsToken) {
        return plain(http)
                .securityMatcher(request -> API.matches(request)
                        ? API_DOCS.matches(request)
                        : !management.matches(request) || health.matches(request) || metricsToken.matches(request))
                .csrf(AbstractHttpConfigurer::disable)
                .headers(SecurityHeaders.forPages(app))
                .build();
    }

    @Bean
    @Order(2)
    SecurityFilterChain tokenChain(HttpSecurity http) {
        return guarded(http)
                .securityMatcher(request -> Presented.token(request) != null)
                .csrf(AbstractHttpConfigurer::disable)
                .build();
    }

    @Bean
    @Order(3)
    SecurityFilterChain browserChain(HttpSecurity http) {
        CookieCsrfTokenRepository tokens = CookieCsrfTokenRepository.withHttpOnlyFalse();
        tokens.setCookieCustomizer(cookie -> cookie.secure(app.isHttps()).sameSite("Lax"));
        return guarded(http)
                .csrf(csrf -> csrf.spa()
                        .csrfTokenRepository(tokens)
                        .requireCsrfProtectionMatcher(request -> CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request)
                                && app.cookie(request, AppAddress.SESSION_COOKIE)
                                        .isPresent()))
                .build();
    }

    @Bean
    RequestRejectedHandler rejectedRequests() {
        return (request, response, rejection) -> {
            throw new ApiProblem(HttpStatus.BAD_REQUEST, null, String.valueOf(rejection.getMessage()));
        };
    }

    @Bean
    SecurityObservationSettings securityObservations() {
        return SecurityObservationSettings.noObservations();
    }

    private static HttpSecurity plain(HttpSecurity http) {
        return http.logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable);
    }

    private HttpSecurity guarded(HttpSecurity http) {
        return plain(http)
                .headers(SecurityHeaders.forApi(app))
                .addFilterBefore(new CallerFilter(callers, app, limits), AnonymousAuthenticationFilter.class)
                .exceptionHandling(failures -> failures.authenticationEntryPoint((request, response, failure) -> {
                            throw ApiProblem.unauthorized(
                                    "Sign in, or send an API key in X-API-Key or as Authorization: Bearer.");
                        })
                        .accessDeniedHandler((request, response, denial) -> {
                            throw ApiProblem.forbidden(
                                    denial instanceof CsrfException
                                            ? "Send the value of the XSRF-TOKEN cookie in the X-XSRF-TOKEN header."
                                            : "Only the instance's administrators may see this.");
                        }))
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ASYNC)
                        .permitAll()
                        .requestMatchers(management)
                        .access((who, request) -> new AuthorizationDecision(isInstanceAdmin(who.get())))
                        .requestMatchers(publicRoutes)
                        .permitAll()
                        .anyRequest()
                        .authenticated());
    }

    private static boolean isInstanceAdmin(Authentication who) {
        return who.getPrincipal() instanceof Caller caller && caller.instanceAdmin();
    }
}
