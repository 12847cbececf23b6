/** The rules of a link's life, as pure functions: time, ids and codes are arguments. */
@NullMarked
package io.hopcount.command.link;

import org.jspecify.annotations.NullMarked;
