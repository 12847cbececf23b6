/** The faults. Each proves that it fired, and returns once what it broke is running again. */
@NullMarked
package io.hopcount.faults.fault;

import org.jspecify.annotations.NullMarked;
