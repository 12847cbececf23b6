/** The benchmark, which meets Hopcount as its users do: through the launcher and the two ports. */
@NullMarked
package io.hopcount.bench;

import org.jspecify.annotations.NullMarked;
