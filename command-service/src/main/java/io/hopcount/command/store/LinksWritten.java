package io.hopcount.command.store;

import io.hopcount.schemas.link.LinkState;
import java.util.List;

/** Published inside the writing transaction, after everything else, for checks that must hold when it commits. */
public record LinksWritten(List<LinkState> links) {}
