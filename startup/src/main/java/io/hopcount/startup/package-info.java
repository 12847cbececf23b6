/** How a service starts: it waits for Postgres, then migrates its own schema. */
@NullMarked
package io.hopcount.startup;

import org.jspecify.annotations.NullMarked;
