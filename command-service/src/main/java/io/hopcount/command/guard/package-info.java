/** Decides which URLs a link or a domain may send visitors to. */
@NullMarked
package io.hopcount.command.guard;

import org.jspecify.annotations.NullMarked;
