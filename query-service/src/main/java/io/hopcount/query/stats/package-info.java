/** Answers statistics from the tables that the analytics service keeps. */
@NullMarked
package io.hopcount.query.stats;

import org.jspecify.annotations.NullMarked;
