/** What the topology tells the sink: counts to add, and links to erase. */
@NullMarked
package io.hopcount.analytics.increment;

import org.jspecify.annotations.NullMarked;
