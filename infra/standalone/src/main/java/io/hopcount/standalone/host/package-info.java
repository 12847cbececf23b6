/** What an instance takes from the machine: a data folder, ports and child processes. */
@NullMarked
package io.hopcount.standalone.host;

import org.jspecify.annotations.NullMarked;
