/** Reports from the public, and what the instance's administrators do about them. */
@NullMarked
package io.hopcount.command.abuse;

import org.jspecify.annotations.NullMarked;
