package io.hopcount.query.redirect;

import io.hopcount.query.page.Page;
import io.netty.handler.codec.http.HttpRequest;
import org.jspecify.annotations.Nullable;

/**
 * A request that has been read to its end.
 *
 * @param body its start, enough for the password form
 * @param refusal set if it is malformed or past a limit; the connection then closes
 */
record Request(HttpRequest head, String body, @Nullable Page refusal) {}
