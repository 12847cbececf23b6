package io.hopcount.command.imports;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What became of one row.
 *
 * @param row as a spreadsheet numbers it; in JSON, the link's position, from 1
 * @param detail why it failed or was skipped, or how its link differs from the file
 */
record RowResult(
        int row,
        RowOutcome outcome,
        @Nullable UUID linkId,
        @Nullable String shortUrl,
        @Nullable String detail) {

    /** The constants are spelled as in the API. */
    enum RowOutcome {
        created,
        skipped,
        failed
    }

    /** The constants are spelled as in the API. */
    enum RowFilter {
        all,
        created,
        skipped,
        failed,
        warned;

        boolean finds(RowResult result) {
            return switch (this) {
                case all -> true;
                case created -> result.outcome == RowOutcome.created;
                case skipped -> result.outcome == RowOutcome.skipped;
                case failed -> result.outcome == RowOutcome.failed;
                case warned -> result.outcome == RowOutcome.created && result.detail != null;
            };
        }

        long count(List<RowResult> results) {
            return results.stream().filter(this::finds).count();
        }
    }

    static RowResult failure(int row, @Nullable String detail) {
        return new RowResult(row, RowOutcome.failed, null, null, detail);
    }
}
