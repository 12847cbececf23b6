/** Moves clicks from the journal to the {@code clicks} topic, each exactly once. */
@NullMarked
package io.hopcount.query.shipping;

import org.jspecify.annotations.NullMarked;
