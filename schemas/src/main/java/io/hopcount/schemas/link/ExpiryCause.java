package io.hopcount.schemas.link;

import com.fasterxml.jackson.annotation.JsonProperty;

public enum ExpiryCause {
    @JsonProperty("date")
    DATE,
    @JsonProperty("clickLimit")
    CLICK_LIMIT,
    @JsonProperty("idle")
    IDLE
}
