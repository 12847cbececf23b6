package io.hopcount.schemas.redirect;

import java.util.List;

/** The part of a {@code link-events} record that a cache needs: the entry of each code that the event touched. */
public record CodeChanges(List<CodeEntry> codes) {}
