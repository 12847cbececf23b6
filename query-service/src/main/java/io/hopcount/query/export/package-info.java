/** Exports links as a CSV file that an import takes back whole. */
@NullMarked
package io.hopcount.query.export;

import org.jspecify.annotations.NullMarked;
