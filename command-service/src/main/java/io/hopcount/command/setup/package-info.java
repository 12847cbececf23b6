/** How the operator gets into a new instance, and back into an old one. */
@NullMarked
package io.hopcount.command.setup;

import org.jspecify.annotations.NullMarked;
