/** Carries committed events from the outbox table to {@code link-events}: in order, and at least once. */
@NullMarked
package io.hopcount.command.outbox;

import org.jspecify.annotations.NullMarked;
