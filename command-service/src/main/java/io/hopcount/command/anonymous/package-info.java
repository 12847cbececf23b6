/** Shortening without an account. */
@NullMarked
package io.hopcount.command.anonymous;

import org.jspecify.annotations.NullMarked;
