package io.hopcount.command.imports.row;

import io.hopcount.command.imports.file.Column;
import io.hopcount.command.imports.file.FileRow;
import io.hopcount.command.imports.file.UnreadableFile;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Learns from a date like 25/03/2025 how the same file means 03/04/2025. */
public final class DateOrderSurvey {
    private final Set<DateOrder> proven = EnumSet.noneOf(DateOrder.class);
    private @Nullable String firstAmbiguous;

    public void see(FileRow row) {
        for (Column column : Column.DATES) {
            String cell = row.cells().getOrDefault(column, "");
            var date = Dates.YEAR_LAST.matcher(Dates.tidy(cell));
            if (date.lookingAt() && !date.group("separator").equals(".")) {
                int first = Integer.parseInt(date.group("first"));
                int second = Integer.parseInt(date.group("second"));
                if ((first > 12) != (second > 12)) {
                    proven.add(first > 12 ? DateOrder.dmy : DateOrder.mdy);
                } else if (first <= 12 && first != second && firstAmbiguous == null) {
                    firstAmbiguous = BadCell.quote(cell) + " in row " + row.number();
                }
            }
        }
    }

    /**
     * Null when no date depends on it.
     *
     * @throws UnreadableFile when one does, and the file leaves it open
     */
    public @Nullable DateOrder conclusion() {
        if (firstAmbiguous == null) {
            return null;
        }
        if (proven.size() != 1) {
            throw UnreadableFile.needing(
                    "dateOrder",
                    "The date " + firstAmbiguous + " is ambiguous. Send dateOrder=dmy if the day comes first, or"
                            + " dateOrder=mdy if the month does.");
        }
        return proven.iterator().next();
    }
}
