package io.hopcount.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.QueryNode;
import io.hopcount.testing.Stack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExposureIT {
    private final Stack stack = Stack.shared();
    private final Api stranger = stack.api().withKey(null).atRoot();

    @Test
    void healthIsPublicAndTheRestOfManagementIsNotEvenFromLoopback() {
        assertThat(stranger.get("/actuator/health/readiness").expect(200).body())
                .doesNotContain("components");
        for (String path : List.of("/actuator", "/actuator/metrics", "/actuator/prometheus", "/%61ctuator/env")) {
            stranger.get(path).expect(401);
            stack.newWorkspace().atRoot().get(path).expect(403);
        }
        stack.api().atRoot().get("/actuator").expect(200);
    }

    @Test
    void aScrapersTokenOpensTheMetricsAndNothingElse() {
        String token = "scraper-token-0123456789abcdef0123456789";
        try (QueryNode node = stack.startQueryNode(Map.of("hopcount.metrics-token", token))) {
            Api scraper = stranger.at(node).atRoot().withHeader("Authorization", "Bearer " + token);
            assertThat(scraper.get("/actuator/prometheus").expect(200).body())
                    .contains("hopcount_clicks_journalled_total");
            scraper.get("/actuator/metrics/hopcount.clicks.answered").expect(200);
            scraper.get("/api/v1/links").expect(401);
        }
        assertThat(stack.api().atRoot().get("/actuator/prometheus").expect(200).body())
                .contains("hopcount_clicks_counted_total");
    }

    @Test
    void pagesArePublicAndMayLoadOnlyFromTheirOwnHost() {
        Answer page =
                stranger.get(stranger.get("/api/docs").expect(302).location()).expect(200);
        assertThat(page.body()).contains("swagger-ui").doesNotContain("http://", "https://");
        assertThat(page.header("Content-Security-Policy")).contains("default-src 'self'", "frame-ancestors 'none'");
        assertThat(page.header("Referrer-Policy")).isEqualTo("no-referrer");
        assertThat(stranger.get("/api/swagger-ui/swagger-initializer.js")
                        .expect(200)
                        .body())
                .doesNotContain("petstore");
        assertThat(stranger.get("/sign-in").status()).isIn(200, 404);
    }

    @Test
    void answersAreNeitherCachedNorSniffedNorOpenToOtherOrigins() {
        for (Answer answer : List.of(
                stack.api().withHeader("Origin", "https://example.com").get("/me"), stranger.get("/api/v1/me"))) {
            assertThat(answer.header("Cache-Control")).contains("no-store");
            assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
            assertThat(answer.header("Access-Control-Allow-Origin")).isNull();
        }
    }
}
