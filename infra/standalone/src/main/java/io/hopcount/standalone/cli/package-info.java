/** The verbs of the launcher, one class each. */
@NullMarked
package io.hopcount.standalone.cli;

import org.jspecify.annotations.NullMarked;
