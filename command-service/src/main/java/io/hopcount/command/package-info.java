/** The command-service application. */
@NullMarked
package io.hopcount.command;

import org.jspecify.annotations.NullMarked;
