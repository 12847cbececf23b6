/** The fault suite: seeds, each a run of faults under load, and then an audit. */
@NullMarked
package io.hopcount.faults;

import org.jspecify.annotations.NullMarked;
