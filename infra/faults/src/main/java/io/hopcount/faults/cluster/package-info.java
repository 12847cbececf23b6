/** The cluster's processes: three brokers, two of each service, Postgres, Redis and the gateway. */
@NullMarked
package io.hopcount.faults.cluster;

import org.jspecify.annotations.NullMarked;
