/** Turns the key, cookie or token of a request into a caller. */
@NullMarked
package io.hopcount.access.caller;

import org.jspecify.annotations.NullMarked;
