/** Draws a link's QR code. */
@NullMarked
package io.hopcount.query.qr;

import org.jspecify.annotations.NullMarked;
