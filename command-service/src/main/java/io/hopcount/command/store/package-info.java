/** Keeps links in Postgres: their events, and in the same transaction their current rows, their codes and the outbox. */
@NullMarked
package io.hopcount.command.store;

import org.jspecify.annotations.NullMarked;
