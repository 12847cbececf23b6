/** The HTTP calls that create and change links. */
@NullMarked
package io.hopcount.command.api;

import org.jspecify.annotations.NullMarked;
