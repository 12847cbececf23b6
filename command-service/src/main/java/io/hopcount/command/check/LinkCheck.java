package io.hopcount.command.check;

import java.time.Instant;
import java.util.UUID;

/** The latest check of a link's URL. */
record LinkCheck(UUID linkId, String shortUrl, String url, DestinationCheck result, Instant checkedAt) {}
