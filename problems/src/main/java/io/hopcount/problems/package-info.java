/** Every API error is an RFC 9457 problem that names the cause and, where there is one, the field. */
@NullMarked
package io.hopcount.problems;

import org.jspecify.annotations.NullMarked;
