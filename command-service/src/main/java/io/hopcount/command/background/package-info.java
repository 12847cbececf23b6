/** Threads for work that may block for long, and so must stay off the shared scheduler. */
@NullMarked
package io.hopcount.command.background;

import org.jspecify.annotations.NullMarked;
