/** The query-service application. */
@NullMarked
package io.hopcount.query;

import org.jspecify.annotations.NullMarked;
