/** Copies Postgres and Kafka, as they were at one moment, to a file and back. */
@NullMarked
package io.hopcount.standalone.backup;

import org.jspecify.annotations.NullMarked;
