/** Clicks, as analysts and the counting topology read them. */
@NullMarked
package io.hopcount.schemas.click;

import org.jspecify.annotations.NullMarked;
