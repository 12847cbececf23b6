package io.hopcount.command.share;

import java.util.UUID;

/**
 * A new share link.
 *
 * @param url the page to hand out; shown only here
 * @param token what follows its `#`: a bearer token for `GET /stats` and `GET /me`
 */
public record IssuedShare(UUID id, String url, String token) {}
