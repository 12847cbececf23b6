/** Who is calling the API, and what they may do. */
@NullMarked
package io.hopcount.access;

import org.jspecify.annotations.NullMarked;
