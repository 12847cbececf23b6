/** Adds the topology's increments to Postgres exactly once, and says how far counting has got. */
@NullMarked
package io.hopcount.analytics.sink;

import org.jspecify.annotations.NullMarked;
