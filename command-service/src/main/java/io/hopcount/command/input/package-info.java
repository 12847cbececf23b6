/** Turns what a client sends about a link into a command, checking each field. */
@NullMarked
package io.hopcount.command.input;

import org.jspecify.annotations.NullMarked;
