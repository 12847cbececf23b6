package io.hopcount.access.limit;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Component;

/** The limits that every API call counts against. */
@Component
public final class ApiLimits {
    private final RateLimiter limiter;
    private final Limit writes;
    private final Limit reads;
    private final Limit strangers;

    ApiLimits(RateLimiter limiter, LimitSettings settings) {
        this.limiter = limiter;
        writes = Limit.perMinute("writes", settings.rateLimitWrites());
        reads = Limit.perMinute("reads", settings.rateLimitReads());
        strangers = Limit.perMinute("calls without an account", settings.rateLimitStrangers());
    }

    public void count(Caller caller, HttpServletRequest request) {
        if (caller.credential() instanceof Credential.Share) {
            countStranger(request); // Many people hold one share link, and one of them must not use it up.
        }
        boolean read = request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
        limiter.acquire(read ? reads : writes, caller.credential().id().toString());
    }

    public void countStranger(HttpServletRequest request) {
        limiter.acquire(strangers, limiter.addressOf(request));
    }
}
