/** Reads links through the command service's views: one, a list, a search, a history and the tags. */
@NullMarked
package io.hopcount.query.link;

import org.jspecify.annotations.NullMarked;
