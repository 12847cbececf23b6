package io.hopcount.access.caller;

import io.hopcount.access.PublicRoute;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Matches the requests for handlers that are marked {@link PublicRoute}. */
@Component
class PublicRoutes implements RequestMatcher {
    private final Supplier<List<RequestMatcher>> routes;

    PublicRoutes(@Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> mapping) {
        routes = SingletonSupplier.of(() -> mapping.getObject().getHandlerMethods().entrySet().stream()
                .filter(route -> route.getValue().hasMethodAnnotation(PublicRoute.class))
                .flatMap(route -> matchers(route.getKey()))
                .toList());
    }

    private static Stream<RequestMatcher> matchers(RequestMappingInfo route) {
        return route.getMethodsCondition().getMethods().stream()
                .flatMap(method -> route.getPatternValues().stream()
                        .map(path -> PathPatternRequestMatcher.pathPattern(method.asHttpMethod(), path)));
    }

    @Override
    public boolean matches(HttpServletRequest request) {
        return routes.get().stream().anyMatch(route -> route.matches(request));
    }
}
