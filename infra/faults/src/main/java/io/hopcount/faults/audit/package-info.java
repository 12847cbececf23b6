/** Compares what clients were told with what the cluster holds afterwards. */
@NullMarked
package io.hopcount.faults.audit;

import org.jspecify.annotations.NullMarked;
