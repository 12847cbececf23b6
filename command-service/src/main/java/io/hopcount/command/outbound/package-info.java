/** The one client for URLs that users supply, which reaches public addresses only. */
@NullMarked
package io.hopcount.command.outbound;

import org.jspecify.annotations.NullMarked;
