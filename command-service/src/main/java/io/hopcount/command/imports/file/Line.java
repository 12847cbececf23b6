package io.hopcount.command.imports.file;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A row of a table before its header is known. */
record Line(int number, List<String> cells) {
    private static final Pattern URL =
            Pattern.compile("(?is)(?:https?://|mailto:|tel:).+|[\\w-]+\\.[\\w.-]*[a-z]{2}(?:[:/?#].*)?");
    private static final int URL_START = 100;

    Line {
        cells = cells.stream().map(Line::trim).toList();
    }

    boolean isBlank() {
        return cells.stream().allMatch(String::isEmpty);
    }

    boolean hasUrl() {
        return firstUrl() >= 0;
    }

    int firstUrl() {
        for (int i = 0; i < cells.size(); i++) {
            if (hasUrlAt(i)) {
                return i;
            }
        }
        return -1;
    }

    boolean hasUrlAt(int index) {
        String cell = cell(index);
        return URL.matcher(cell).region(0, Math.min(cell.length(), URL_START)).matches();
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** Unlike {@link String#strip}, this takes the no-break spaces that spreadsheets leave. */
    private static String trim(String cell) {
        return StringUtils.strip(cell, " \t\r\n\u00a0\u202f\u3000\ufeff");
    }
}
