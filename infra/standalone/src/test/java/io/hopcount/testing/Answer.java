package io.hopcount.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.Json;
import java.net.http.HttpHeaders;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.JsonNode;

/** An HTTP response, from either port. */
@SuppressWarnings("ArrayRecordComponent")
public record Answer(int status, HttpHeaders headers, byte[] bytes) {
    /** Null if absent. */
    public String header(String name) {
        return headers.firstValue(name).orElse(null);
    }

    public String location() {
        return header("Location");
    }

    public String body() {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    public JsonNode json() {
        return Json.MAPPER.readTree(bytes);
    }

    /** A top-level field of the JSON body, as text. */
    public String text(String field) {
        return json().required(field).asString();
    }

    /** Fails, showing the body, unless the status is this one. */
    public Answer expect(int expected) {
        assertThat(status).as("status of %s", this).isEqualTo(expected);
        return this;
    }

    @Override
    public String toString() {
        return status + " " + body();
    }
}
