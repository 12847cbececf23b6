/** The Netty listener that answers visitors. Nothing in it may block an event loop. */
@NullMarked
package io.hopcount.query.redirect;

import org.jspecify.annotations.NullMarked;
