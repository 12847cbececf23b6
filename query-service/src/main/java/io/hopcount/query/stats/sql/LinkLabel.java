package io.hopcount.query.stats.sql;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** What to call a link. It leaves out the destination, since a share link's viewer sees this too. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record LinkLabel(
        String domain,
        String code,
        String shortUrl,
        @Nullable String title,
        boolean deleted) {}
