/** What stands between a visitor and a protected link. Everything here blocks, so it runs on worker threads. */
@NullMarked
package io.hopcount.query.guard;

import org.jspecify.annotations.NullMarked;
