/** Reads single clicks back from their topic. */
@NullMarked
package io.hopcount.query.stats.topic;

import org.jspecify.annotations.NullMarked;
