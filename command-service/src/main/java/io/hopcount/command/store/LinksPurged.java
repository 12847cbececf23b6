package io.hopcount.command.store;

import java.util.List;
import java.util.UUID;

/** Published inside the purging transaction, for whoever keeps a copy of what the links were. */
public record LinksPurged(List<UUID> linkIds) {}
