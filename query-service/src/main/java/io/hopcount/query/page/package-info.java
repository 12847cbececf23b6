/** The few pages that a visitor can see in place of a redirect. */
@NullMarked
package io.hopcount.query.page;

import org.jspecify.annotations.NullMarked;
