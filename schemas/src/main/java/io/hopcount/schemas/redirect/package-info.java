/** What a query node needs in order to answer a visit. */
@NullMarked
package io.hopcount.schemas.redirect;

import org.jspecify.annotations.NullMarked;
