/** The live feed of clicks, over server-sent events. */
@NullMarked
package io.hopcount.query.live;

import org.jspecify.annotations.NullMarked;
