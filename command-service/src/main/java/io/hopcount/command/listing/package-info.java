/** Pages of the short lists: keys, people, workspaces, invitations and share links. */
@NullMarked
package io.hopcount.command.listing;

import org.jspecify.annotations.NullMarked;
