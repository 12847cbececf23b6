package io.hopcount.command.anonymous;

import org.jspecify.annotations.Nullable;

/**
 * A link that was made without an account.
 *
 * @param statsUrl a secret page with its statistics; only in the answer that made the link
 */
record AnonymousLink(String shortUrl, String url, @Nullable String statsUrl) {}
