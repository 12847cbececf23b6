/** Completes the OpenAPI description that springdoc reads from the handlers, their records and their Javadoc. */
@NullMarked
package io.hopcount.access.openapi;

import org.jspecify.annotations.NullMarked;
