/** Finds what a code leads to: in memory, then in Redis, then in Postgres. */
@NullMarked
package io.hopcount.query.lookup;

import org.jspecify.annotations.NullMarked;
