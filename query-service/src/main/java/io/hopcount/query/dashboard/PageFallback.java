package io.hopcount.query.dashboard;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.resource.PathResourceResolver;
import org.springframework.web.servlet.resource.ResourceResolverChain;

/** The dashboard routes in the browser, so every address that could be one of its pages gets index.html. */
final class PageFallback extends PathResourceResolver {
    private final String managementPath;

    PageFallback(String managementPath) {
        this.managementPath = managementPath;
    }

    @Override
    protected @Nullable Resource resolveResourceInternal(
            @Nullable HttpServletRequest request,
            String path,
            List<? extends Resource> locations,
            ResourceResolverChain chain) {
        boolean page = request != null && isPage(request.getServletPath());
        return super.resolveResourceInternal(request, page ? "index.html" : path, locations, chain);
    }

    /** A program that asks for a missing route or file must get 404, not a page. */
    private boolean isPage(String decodedPath) {
        return !decodedPath.contains(".")
                && Stream.of("/api", managementPath).noneMatch(root -> (decodedPath + "/").startsWith(root + "/"));
    }
}
