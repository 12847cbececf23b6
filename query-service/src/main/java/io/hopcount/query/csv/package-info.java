/** CSV downloads that are safe to open in a spreadsheet. */
@NullMarked
package io.hopcount.query.csv;

import org.jspecify.annotations.NullMarked;
