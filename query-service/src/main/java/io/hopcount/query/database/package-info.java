/** The redirect path's own connections to Postgres. */
@NullMarked
package io.hopcount.query.database;

import org.jspecify.annotations.NullMarked;
