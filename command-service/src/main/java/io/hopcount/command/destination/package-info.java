/** Turns what a user typed into the URL that a Location header can carry. */
@NullMarked
package io.hopcount.command.destination;

import org.jspecify.annotations.NullMarked;
