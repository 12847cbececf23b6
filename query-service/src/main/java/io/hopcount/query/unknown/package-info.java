/** The codes that visitors ask for and no link has, so that a misprint can be rescued. */
@NullMarked
package io.hopcount.query.unknown;

import org.jspecify.annotations.NullMarked;
