/** Work that a service repeats on a thread of its own. */
@NullMarked
package io.hopcount.background;

import org.jspecify.annotations.NullMarked;
