/** Imports a file of links as a job that any node can go on with. */
@NullMarked
package io.hopcount.command.imports;

import org.jspecify.annotations.NullMarked;
