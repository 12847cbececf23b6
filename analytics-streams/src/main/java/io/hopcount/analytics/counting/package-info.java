/** The Kafka Streams topology: it finds first visits, keeps lifetime totals and folds clicks into increments. */
@NullMarked
package io.hopcount.analytics.counting;

import org.jspecify.annotations.NullMarked;
