/** Records expiries and purges links when their time has come, by each workspace's policy. */
@NullMarked
package io.hopcount.command.expiry;

import org.jspecify.annotations.NullMarked;
