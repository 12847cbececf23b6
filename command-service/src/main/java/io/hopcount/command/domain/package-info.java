/** Short domains: who has which, and what each answers for its root and for unknown codes. */
@NullMarked
package io.hopcount.command.domain;

import org.jspecify.annotations.NullMarked;
