package io.hopcount.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints each row as soon as it is known, and keeps a file in which each table is in one piece. */
final class Report {
    private static final String FAULTS = "Faults";

    private final @Nullable Path file;
    private final StringBuilder earlierSections = new StringBuilder();
    private final Map<String, StringBuilder> tables = new LinkedHashMap<>();
    private String lastColumns = "";
    private boolean fault;

    Report(@Nullable Path file) {
        this.file = file;
    }

    void section(String title) {
        tables.values().forEach(earlierSections::append);
        tables.clear();
        lastColumns = "";
        earlierSections.append("\n## ").append(title).append('\n');
        System.out.println("\n## " + title);
    }

    /** @param columns the table's headings with bars between them, which also name it */
    void row(String columns, String... cells) {
        String header = "\n| " + columns + " |\n" + "|---".repeat(cells.length) + "|\n";
        String row = "| " + String.join(" | ", cells) + " |\n";
        System.out.print(columns.equals(lastColumns) ? row : header + row);
        lastColumns = columns;
        tables.computeIfAbsent(columns, first -> new StringBuilder(header)).append(row);
        if (file != null) {
            try {
                Files.writeString(file, earlierSections + String.join("", tables.values()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    void check(boolean holds, String otherwise) {
        if (!holds) {
            fault(otherwise);
        }
    }

    void fault(String what) {
        fault = true;
        row(FAULTS, what.replace('\n', ' '));
    }

    boolean foundFault() {
        return fault;
    }
}
