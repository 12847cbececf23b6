/** The analytics-streams application. */
@NullMarked
package io.hopcount.analytics;

import org.jspecify.annotations.NullMarked;
