package io.hopcount.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DashboardFilesIT {
    private final Api administrator = Stack.shared().api().atRoot();
    private final Api stranger = administrator.withKey(null);

    @ParameterizedTest
    @ValueSource(strings = {"/", "/index.html", "/analytics?tag=a.b", "/links/1/history", "/settings/", "/apiary"})
    void everyPageIsTheOneThatIsNeverCached(String path) {
        Answer page = stranger.get(path).expect(200);
        assertThat(page.body()).contains("<div id=\"root\">");
        assertThat(page.header("Content-Type")).startsWith("text/html");
        assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
        assertThat(page.header("Content-Security-Policy")).contains("default-src 'self'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/api", "/api/v1/nothing", "/%61pi/v2", "/actuator/nothing", "/assets/gone.js", "/favicon.ico"})
    void whatCannotBeAPageIsNotFound(String path) {
        assertThat(administrator.get(path).expect(404).header("Content-Type")).contains("problem+json");
    }

    @Test
    void assetsComeCompressedAndAreCachedForGood() throws IOException {
        var script =
                Pattern.compile("/assets/[^\"]+\\.js").matcher(stranger.get("/").body());
        assertThat(script.find()).isTrue();

        Answer packed = stranger.withHeader("Accept-Encoding", "gzip").get(script.group());
        assertThat(packed.header("Cache-Control")).contains("max-age=31536000", "immutable");
        assertThat(packed.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(packed.header("Vary")).contains("Accept-Encoding");
        assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.bytes())))
                .hasBinaryContent(stranger.get(script.group()).bytes());
    }
}
