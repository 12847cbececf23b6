/** Works out a click's dimensions from what the visitor's request says. */
@NullMarked
package io.hopcount.query.visitor;

import org.jspecify.annotations.NullMarked;
