/** Workspaces, which own links, keys and members. */
@NullMarked
package io.hopcount.command.workspace;

import org.jspecify.annotations.NullMarked;
