/** Reads counts from the smallest table that has them. */
@NullMarked
package io.hopcount.query.stats.sql;

import org.jspecify.annotations.NullMarked;
