/** The daily secret that turns an address into a visitor hash, and cannot turn it back once the day is over. */
@NullMarked
package io.hopcount.query.salt;

import org.jspecify.annotations.NullMarked;
