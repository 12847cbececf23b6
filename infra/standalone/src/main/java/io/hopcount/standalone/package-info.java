/** Runs the three services in one process, beside the servers that they need. */
@NullMarked
package io.hopcount.standalone;

import org.jspecify.annotations.NullMarked;
