/** A link's events and state, as they are stored, published on {@code link-events} and shown by the API. */
@NullMarked
package io.hopcount.schemas.link;

import org.jspecify.annotations.NullMarked;
