/** Fetches destinations, when asked to, to find dead links and page titles. */
@NullMarked
package io.hopcount.command.check;

import org.jspecify.annotations.NullMarked;
