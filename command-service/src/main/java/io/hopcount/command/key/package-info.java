/** API keys: making, listing and revoking them. */
@NullMarked
package io.hopcount.command.key;

import org.jspecify.annotations.NullMarked;
