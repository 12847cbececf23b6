/** Synthetic links and traffic, sent through the real pipeline. */
@NullMarked
package io.hopcount.standalone.demo;

import org.jspecify.annotations.NullMarked;
