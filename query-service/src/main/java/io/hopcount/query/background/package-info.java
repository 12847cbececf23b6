/** What the redirect path's background work shares: its threads and its own connections to Postgres. */
@NullMarked
package io.hopcount.query.background;

import org.jspecify.annotations.NullMarked;
