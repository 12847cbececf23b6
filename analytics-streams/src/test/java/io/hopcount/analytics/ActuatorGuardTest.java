package io.hopcount.analytics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class ActuatorGuardTest {
    private static final String TOKEN = "scraper-token-0123456789abcdef0123456789";

    @Test
    void healthIsPublicAndTheTokenOpensOnlyTheMetrics() throws Exception {
        assertThat(status(TOKEN, "/actuator/health/readiness", "")).isEqualTo(200);
        assertThat(status(TOKEN, "/actuator/prometheus", TOKEN)).isEqualTo(200);
        assertThat(status(TOKEN, "/actuator/metrics/hopcount.clicks.counted", TOKEN))
                .isEqualTo(200);
        assertThat(status(TOKEN, "/actuator/prometheus", TOKEN + "x")).isEqualTo(401);
        assertThat(status(TOKEN, "/actuator/health/../prometheus", "")).isEqualTo(401);
        assertThat(status(TOKEN, "/actuator/env", TOKEN)).isEqualTo(401);
    }

    @Test
    void withoutATokenNobodyReadsTheMetrics() throws Exception {
        assertThat(status("", "/actuator/prometheus", "")).isEqualTo(401);
    }

    @Test
    void aShortTokenIsRefused() {
        assertThatThrownBy(() -> new ActuatorGuard("short")).hasMessageContaining("HOPCOUNT_METRICS_TOKEN");
    }

    private static int status(String configured, String path, String presented) throws Exception {
        var request = new MockHttpServletRequest("GET", path);
        request.addHeader("Authorization", "Bearer " + presented);
        var response = new MockHttpServletResponse();
        new ActuatorGuard(configured).doFilter(request, response, new MockFilterChain());
        return response.getStatus();
    }
}
