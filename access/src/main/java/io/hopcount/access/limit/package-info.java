/** Rate limits, shared between nodes through Redis. */
@NullMarked
package io.hopcount.access.limit;

import org.jspecify.annotations.NullMarked;
