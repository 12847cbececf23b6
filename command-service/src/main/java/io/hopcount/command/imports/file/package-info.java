/** Streams the rows of a CSV, xlsx or JSON file, with each cell under the column that its header means. */
@NullMarked
package io.hopcount.command.imports.file;

import org.jspecify.annotations.NullMarked;
