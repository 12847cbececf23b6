/** Pure functions from a link, a request and a time to where the visitor goes. */
@NullMarked
package io.hopcount.query.routing;

import org.jspecify.annotations.NullMarked;
