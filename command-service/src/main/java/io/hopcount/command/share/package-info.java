/** Read-only links to the statistics of one link or tag. */
@NullMarked
package io.hopcount.command.share;

import org.jspecify.annotations.NullMarked;
