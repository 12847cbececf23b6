/** People's accounts, with their passwords and sessions. */
@NullMarked
package io.hopcount.command.person;

import org.jspecify.annotations.NullMarked;
