package io.hopcount.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class OpenApiCopyIT {
    private static final Path COPY = Chromium.PROJECT.resolve("dashboard/openapi.json");
    private static final String REFRESH = "./mvnw -Dquick -pl infra/standalone -am test -Dtest=OpenApiCopyIT -Drefresh";

    @Test
    void theDashboardsClientIsGeneratedFromTodaysApi() throws IOException {
        JsonNode served = Stack.shared().api().get("/openapi.json").expect(200).json();
        if (Boolean.getBoolean("refresh")) {
            Files.writeString(COPY, served.toPrettyString() + "\n");
        }
        assertThat(served.equals(JsonMapper.shared().readTree(COPY)))
                .withFailMessage("dashboard/openapi.json is out of date. Refresh it with: %s", REFRESH)
                .isTrue();
    }
}
