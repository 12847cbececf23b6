/** One-time links: for the first account, an invitation or a new password. They stand in for a mail server. */
@NullMarked
package io.hopcount.command.ticket;

import org.jspecify.annotations.NullMarked;
