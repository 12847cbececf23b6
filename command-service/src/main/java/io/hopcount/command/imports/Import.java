package io.hopcount.command.imports;

import io.hopcount.command.imports.file.FileLayout;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An import and how far it has got. In a dry run, the numbers say what would happen.
 *
 * @param total the rows in the file; each ends up created, skipped or failed
 * @param skipped rows whose link is here already
 * @param warned created rows whose link differs from what the file says
 * @param errors the first 100 rows that failed
 * @param warnings the first 100 rows with a warning
 * @param preview the first links of a dry run
 * @param failure why the whole import stopped. The links made until then stay
 */
record Import(
        UUID id,
        Status status,
        boolean dryRun,
        int total,
        int created,
        int skipped,
        int failed,
        int warned,
        List<RowResult> errors,
        List<RowResult> warnings,
        List<PreviewedLink> preview,
        FileLayout layout,
        @Nullable String failure,
        Instant createdAt,
        @Nullable Instant finishedAt) {

    Import with(List<RowResult> firstErrors, List<RowResult> firstWarnings) {
        return new Import(
                id,
                status,
                dryRun,
                total,
                created,
                skipped,
                failed,
                warned,
                firstErrors,
                firstWarnings,
                preview,
                layout,
                failure,
                createdAt,
                finishedAt);
    }

    /** The constants are spelled as in the API. */
    enum Status {
        running,
        done,
        failed
    }

    /** @param shortUrl absent when a code would be generated */
    record PreviewedLink(
            int row,
            @Nullable String shortUrl,
            String url,
            @Nullable String title,
            List<String> tags,
            boolean enabled,
            @Nullable Instant createdAt,
            long importedClicks) {}
}
