/** Reads the cells of an imported row, in the spellings that people and other products use. */
@NullMarked
package io.hopcount.command.imports.row;

import org.jspecify.annotations.NullMarked;
