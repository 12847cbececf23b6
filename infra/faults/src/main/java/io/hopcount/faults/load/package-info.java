/** Clients that write and visit without pause, and remember what they were told. */
@NullMarked
package io.hopcount.faults.load;

import org.jspecify.annotations.NullMarked;
