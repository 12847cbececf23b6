package io.hopcount.query.redirect;

import io.hopcount.query.page.Page;
import io.hopcount.schemas.redirect.RedirectState;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

sealed interface Answer {
    /** A redirect by a link. Each one is a click. */
    record Redirect(
            RedirectState link,
            int status,
            String location,
            @Nullable String variant) implements Answer {}

    /** A domain's own redirect, for its root or an unknown code. No link, so no click. */
    record Elsewhere(String location) implements Answer {}

    record Show(Page page) implements Answer {}

    record Text(int status, String text) implements Answer {}

    static CompletableFuture<Answer> showing(Page page) {
        return new Show(page).now();
    }

    default CompletableFuture<Answer> now() {
        return CompletableFuture.completedFuture(this);
    }
}
