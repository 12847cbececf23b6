/** How every client of Redis behaves while a server is away. */
@NullMarked
package io.hopcount.access.redis;

import org.jspecify.annotations.NullMarked;
