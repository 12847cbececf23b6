/** Hosts that no link may lead to, and the takedowns that follow from them or from an administrator's word. */
@NullMarked
package io.hopcount.command.blocklist;

import org.jspecify.annotations.NullMarked;
