/** Streams statistics and single clicks as CSV. */
@NullMarked
package io.hopcount.query.stats.export;

import org.jspecify.annotations.NullMarked;
