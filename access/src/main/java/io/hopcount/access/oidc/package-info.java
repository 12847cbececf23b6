/** The OpenID Connect provider that people sign in with, and whose tokens the API takes. */
@NullMarked
package io.hopcount.access.oidc;

import org.jspecify.annotations.NullMarked;
