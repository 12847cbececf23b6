/** What the topology and the sink share in talking to Kafka. */
@NullMarked
package io.hopcount.analytics.kafka;

import org.jspecify.annotations.NullMarked;
