package io.hopcount.command.check;

import org.jspecify.annotations.Nullable;

/**
 * What a fetch of a URL found.
 *
 * @param state alive; dead; unreachable, which may pass; or unknown, if the page or this instance refused the fetch
 * @param httpStatus after redirects; absent if no answer came
 * @param detail a sentence for a person
 * @param title the page's own
 */
record DestinationCheck(
        String state,
        @Nullable Integer httpStatus,
        String detail,
        @Nullable String title) {}
