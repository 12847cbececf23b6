/** How a person comes by a session: a password, the identity provider or a one-time link. */
@NullMarked
package io.hopcount.command.signin;

import org.jspecify.annotations.NullMarked;
