package io.hopcount.command.api;

import java.util.List;

/** @param items in the order of the request, each a link or a problem; only a problem has a {@code status} */
record LinkResults(List<Object> items) {
    static final int MAX_ITEMS = 1000;
}
