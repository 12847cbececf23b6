package io.hopcount.command.imports.file;

import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One link's cells, trimmed; an empty cell is absent.
 *
 * @param number as a spreadsheet shows it; in JSON, the link's position, from 1
 * @param flaw why the cells cannot be trusted
 */
public record FileRow(
        int number, Map<Column, String> cells, @Nullable String flaw) {
    /** The cell, unless it is absent or stands for nothing. */
    public @Nullable String unless(Column column, Predicate<String> nothing) {
        String cell = cells.get(column);
        return cell == null || nothing.test(cell) ? null : cell;
    }
}
