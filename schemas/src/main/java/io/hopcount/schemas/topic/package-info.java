/** The Kafka topics that more than one service uses. */
@NullMarked
package io.hopcount.schemas.topic;

import org.jspecify.annotations.NullMarked;
