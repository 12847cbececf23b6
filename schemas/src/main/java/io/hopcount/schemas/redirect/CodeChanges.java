package io.hopcount.schemas.redirect;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;

/** The part of a {@code link-events} record that a cache needs: the entry of each code that the event touched. */
@JsonIgnoreProperties(ignoreUnknown = true) // skips the rest, which Jackson would otherwise keep until the end
public record CodeChanges(List<CodeEntry> codes) {}
