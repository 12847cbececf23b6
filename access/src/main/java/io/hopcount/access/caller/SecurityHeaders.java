package io.hopcount.access.caller;

import io.hopcount.access.AppAddress;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.CrossOriginOpenerPolicyHeaderWriter.CrossOriginOpenerPolicy;
import org.springframework.security.web.header.writers.CrossOriginResourcePolicyHeaderWriter.CrossOriginResourcePolicy;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

final class SecurityHeaders {
    /** Component and chart libraries set styles inline; scripts never are. */
    private static final String PAGE_POLICY = "default-src 'self'; img-src 'self' data: blob:;"
            + " style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self';"
            + " frame-ancestors 'none'";
    /** An answer that is opened as a page, such as a QR code with a logo, can run and load nothing. */
    private static final String API_POLICY = "default-src 'none'; img-src data:; frame-ancestors 'none'";

    private SecurityHeaders() {}

    /** Static files say for themselves how long they may be cached. */
    static Customizer<HeadersConfigurer<HttpSecurity>> forPages(AppAddress app) {
        return headers -> common(headers, app, PAGE_POLICY)
                .cacheControl(cache -> cache.disable())
                .permissionsPolicyHeader(permissions -> permissions.policy("camera=(), geolocation=(), microphone=()"))
                .crossOriginOpenerPolicy(opener -> opener.policy(CrossOriginOpenerPolicy.SAME_ORIGIN));
    }

    static Customizer<HeadersConfigurer<HttpSecurity>> forApi(AppAddress app) {
        return headers -> common(headers, app, API_POLICY);
    }

    private static HeadersConfigurer<HttpSecurity> common(
            HeadersConfigurer<HttpSecurity> headers, AppAddress app, String contentPolicy) {
        return headers.contentSecurityPolicy(content -> content.policyDirectives(contentPolicy))
                .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.NO_REFERRER))
                .crossOriginResourcePolicy(resource -> resource.policy(CrossOriginResourcePolicy.SAME_ORIGIN))
                .httpStrictTransportSecurity(
                        hsts -> hsts.includeSubDomains(false).requestMatcher(request -> app.isHttps()))
                .withObjectPostProcessor(new WriteFirst());
    }

    /** Written on the way out, the headers would race with the thread that streams an export or a feed. */
    private static final class WriteFirst implements ObjectPostProcessor<HeaderWriterFilter> {
        @Override
        public <F extends HeaderWriterFilter> F postProcess(F filter) {
            filter.setShouldWriteHeadersEagerly(true);
            return filter;
        }
    }
}
