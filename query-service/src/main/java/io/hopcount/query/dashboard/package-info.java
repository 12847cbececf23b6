/** Serves the dashboard's files on the app port. */
@NullMarked
package io.hopcount.query.dashboard;

import org.jspecify.annotations.NullMarked;
