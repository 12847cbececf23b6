package io.hopcount.command.imports.row;

import io.hopcount.command.imports.file.Column;
import io.hopcount.command.imports.file.FileRow;
import io.hopcount.command.imports.file.Words;
import io.hopcount.command.input.LinkFields;
import io.hopcount.command.input.LinkFields.RuleFields;
import io.hopcount.command.input.LinkFields.VariantFields;
import io.hopcount.schemas.link.Utm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns one row into a link. Whatever was closed to visitors where it came from arrives disabled. */
public final class RowReader {
    private static final Set<String> CLOSED =
            Set.of("deleted", "disabled", "inactive", "deactivated", "blocked", "banned", "takendown", "paused");
    private static final Set<String> PUT_AWAY = Set.of("archived", "hidden");

    private final FileRow row;
    private final Dates dates;

    private RowReader(FileRow row, Dates dates) {
        this.row = row;
        this.dates = dates;
    }

    /** @throws BadCell naming the column and the cause */
    public static RowLink read(FileRow row, Dates dates) {
        if (row.flaw() != null) {
            throw new BadCell(row.flaw());
        }
        row.cells().forEach((column, cell) -> {
            if (cell.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
                throw new BadCell(column.field() + " holds a NUL or a broken character.");
            }
        });
        return new RowReader(row, dates).link();
    }

    private RowLink link() {
        String url = text(Column.URL);
        if (url == null) {
            throw new BadCell("The row has no destination URL.");
        }
        String status = row.cells().getOrDefault(Column.STATUS, "").toLowerCase(Locale.ROOT);
        List<String> closedBecause = reasonsToDisable(status);
        boolean enabled = flag(Column.ENABLED, true) && closedBecause.isEmpty();
        return new RowLink(
                ShortLinks.domain(row),
                ShortLinks.addresses(row),
                fields(url, enabled, flag(Column.ARCHIVED, false) || PUT_AWAY.contains(status)),
                value(Column.CREATED_AT, dates::read),
                count(Column.CLICKS) + count(Column.IMPORTED_CLICKS),
                closedBecause);
    }

    private List<String> reasonsToDisable(String status) {
        List<String> reasons = new ArrayList<>();
        if (row.cells().containsKey(Column.PASSWORD)) {
            reasons.add("It had a password, which cannot be imported, so it is disabled. Set one and enable it.");
        }
        if (flag(Column.BANNED, false)) {
            reasons.add("It was banned, so it is disabled.");
        }
        if (CLOSED.contains(status) && flag(Column.ENABLED, true)) {
            reasons.add("Its status was " + text(Column.STATUS) + ", so it is disabled.");
        }
        if (Objects.equals(value(Column.CLICKS_LEFT, Cells::count), 0L)) {
            reasons.add("Its click limit was used up, so it is disabled.");
        }
        return reasons;
    }

    private LinkFields fields(String url, boolean enabled, boolean archived) {
        return new LinkFields(
                url,
                /* code= */ null,
                /* domain= */ null,
                text(Column.TITLE),
                value(Column.TAGS, Cells::tags),
                text(Column.NOTES),
                enabled,
                archived,
                value(Column.STARTS_AT, dates::read),
                value(Column.EXPIRES_AT, dates::read),
                value(count(Column.CLICKS_LEFT) > 0 ? Column.CLICKS_LEFT : Column.MAX_CLICKS, Cells::count),
                value(Column.IDLE_DAYS, Cells::smallCount),
                row.unless(Column.FALLBACK_URL, Words::isNothing),
                /* password= */ null,
                value(Column.RULES, cell -> Cells.jsonList(cell, RuleFields.class)),
                value(Column.VARIANTS, cell -> Cells.jsonList(cell, VariantFields.class)),
                new Utm(
                        row.unless(Column.UTM_SOURCE, Words::isPlaceholder),
                        row.unless(Column.UTM_MEDIUM, Words::isPlaceholder),
                        row.unless(Column.UTM_CAMPAIGN, Words::isPlaceholder),
                        row.unless(Column.UTM_TERM, Words::isPlaceholder),
                        row.unless(Column.UTM_CONTENT, Words::isPlaceholder)),
                value(Column.FORWARD_QUERY, Cells::flag),
                value(Column.REDIRECT_STATUS, Cells::smallCount),
                /* reuse= */ false);
    }

    private @Nullable String text(Column column) {
        return row.cells().get(column);
    }

    private boolean flag(Column column, boolean otherwise) {
        return Objects.requireNonNullElse(value(column, Cells::flag), otherwise);
    }

    private long count(Column column) {
        return Objects.requireNonNullElse(value(column, Cells::count), 0L);
    }

    private <T> @Nullable T value(Column column, Function<String, T> reader) {
        String cell = text(column);
        try {
            return cell == null || (column != Column.TAGS && Words.isNothing(cell)) ? null : reader.apply(cell);
        } catch (BadCell bad) {
            throw new BadCell(column.field() + ": " + bad.getMessage());
        }
    }
}
