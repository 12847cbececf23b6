/** Lets a client repeat a request whose answer it never got. */
@NullMarked
package io.hopcount.command.idempotency;

import org.jspecify.annotations.NullMarked;
