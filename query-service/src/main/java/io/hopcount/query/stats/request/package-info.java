/** Turns a request's parameters into which clicks, which time range and which buckets are meant. */
@NullMarked
package io.hopcount.query.stats.request;

import org.jspecify.annotations.NullMarked;
