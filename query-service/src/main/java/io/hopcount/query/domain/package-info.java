/** Which short domain a visit is for. */
@NullMarked
package io.hopcount.query.domain;

import org.jspecify.annotations.NullMarked;
