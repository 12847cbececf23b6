/** The key generator: leased counter ranges, passed through a keyed permutation. */
@NullMarked
package io.hopcount.command.code;

import org.jspecify.annotations.NullMarked;
