/** Finds the client's address behind the proxies that the operator trusts. */
@NullMarked
package io.hopcount.access.proxy;

import org.jspecify.annotations.NullMarked;
