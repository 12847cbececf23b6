/** What crosses a process boundary, and the one way it is written as JSON. */
@NullMarked
package io.hopcount.schemas;

import org.jspecify.annotations.NullMarked;
