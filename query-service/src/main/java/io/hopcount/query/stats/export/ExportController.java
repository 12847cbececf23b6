package io.hopcount.query.stats.export;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import io.hopcount.access.Caller;
import io.hopcount.problems.ApiProblem;
import io.hopcount.query.stats.request.Grouping;
import io.hopcount.query.stats.request.Interval;
import io.hopcount.query.stats.request.RangeParameters;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.query.stats.request.SelectionParameters;
import io.hopcount.query.stats.request.Selections;
import io.hopcount.query.stats.request.TakesSelection;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ExportController extends TakesSelection {
    /** An export holds a connection for as long as its client takes to read. */
    private static final int MAX_AT_ONCE = 4;
    /** Fewer, so that one workspace cannot keep the others waiting. */
    private static final int MAX_FOR_A_WORKSPACE = 2;

    /**
     * @param interval quarterHour, hour, day, week or month. If it is left out and groupBy is given, there is no time
     *     column
     * @param groupBy dimensions, link or tag; repeated or with commas, each giving a column
     */
    record Columns(@Nullable String interval, @Nullable List<String> groupBy) {}

    private interface Export {
        void write() throws IOException;
    }

    private final Selections selections;
    private final StatsExport stats;
    private final ClickExport clicks;
    private final Multiset<UUID> running = ConcurrentHashMultiset.create();

    ExportController(Selections selections, StatsExport stats, ClickExport clicks) {
        this.selections = selections;
        this.stats = stats;
        this.clicks = clicks;
    }

    /** Streams statistics as CSV, with a row for each bucket and combination of groups. */
    @GetMapping("/api/v1/exports/stats")
    void exportStats(
            @AuthenticationPrincipal Caller caller,
            @ParameterObject SelectionParameters selected,
            @ParameterObject RangeParameters range,
            @ParameterObject Columns columns,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Selection selection = selections.forMember(caller, selected);
        refuseOthers(request, selected, range, columns);
        inTurn(
                caller,
                () -> stats.write(
                        selection,
                        range.parse(),
                        Interval.parse(columns.interval()),
                        Grouping.parse(columns.groupBy()),
                        response));
    }

    /**
     * Streams single clicks as CSV, bots included. If retention has removed clicks from the range, the header
     * Hopcount-Retained-From and the file's name say from when on the file is complete.
     */
    @GetMapping("/api/v1/exports/clicks")
    void exportClicks(
            @AuthenticationPrincipal Caller caller,
            @ParameterObject SelectionParameters selected,
            @ParameterObject RangeParameters range,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Selection selection = selections.forSingleClicks(caller, selected);
        refuseOthers(request, selected, range);
        inTurn(caller, () -> clicks.write(selection, range.parse(), response));
    }

    private void inTurn(Caller caller, Export export) throws IOException {
        int earlier = running.add(caller.workspaceId(), 1);
        try {
            if (earlier >= MAX_FOR_A_WORKSPACE || running.size() > MAX_AT_ONCE) {
                String limit = "At most %d exports run at once for a workspace, and %d in all."
                        .formatted(MAX_FOR_A_WORKSPACE, MAX_AT_ONCE);
                throw new ApiProblem(HttpStatus.TOO_MANY_REQUESTS, null, limit).retryAfter(Duration.ofSeconds(5));
            }
            export.write();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } finally {
            running.remove(caller.workspaceId());
        }
    }
}
