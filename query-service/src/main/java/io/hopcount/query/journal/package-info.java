/** The local file of clicks that stands between answering a visitor and Kafka. */
@NullMarked
package io.hopcount.query.journal;

import org.jspecify.annotations.NullMarked;
