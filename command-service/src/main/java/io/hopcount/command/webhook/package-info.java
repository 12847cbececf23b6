/** Signed HTTP calls for link events and clicks: each webhook is a cursor into the topics, with a short queue in front of its receiver. */
@NullMarked
package io.hopcount.command.webhook;

import org.jspecify.annotations.NullMarked;
