package io.hopcount.query.dashboard;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.EncodedResourceResolver;

@Configuration(proxyBeanMethods = false)
class DashboardFiles implements WebMvcConfigurer {
    private final String managementPath;

    DashboardFiles(@Value("${management.endpoints.web.base-path:/actuator}") String managementPath) {
        this.managementPath = managementPath;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        // An asset's name holds the hash of its content.
        registry.addResourceHandler("/assets/**")
                .addResourceLocations("classpath:/dashboard/assets/")
                .setCacheControl(
                        CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable())
                .resourceChain(false)
                .addResolver(new EncodedResourceResolver());
        // Not by its date: after going back to an older release, the page that a browser holds is the newer one.
        registry.addResourceHandler("/**")
                .addResourceLocations("classpath:/dashboard/")
                .setCacheControl(CacheControl.noCache())
                .setUseLastModified(false)
                .resourceChain(false)
                .addResolver(new PageFallback(managementPath));
    }

    /** Resource handlers pass over an empty path. */
    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/").setViewName("forward:/index.html");
    }
}
