/** The embedded Postgres, Redis and Kafka. */
@NullMarked
package io.hopcount.standalone.servers;

import org.jspecify.annotations.NullMarked;
