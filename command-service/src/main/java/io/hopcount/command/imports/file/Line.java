package io.hopcount.command.imports.file;

import io.hopcount.schemas.link.ShortUrls;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A row of a table before its header is known.
 *
 * @param links where a workbook's cells lead when they are clicked, by position
 */
record Line(int number, List<String> cells, Map<Integer, String> links) {
    private static final Pattern URL =
            Pattern.compile("(?is)(?:https?://|mailto:|tel:).+|[\\w-]+\\.[\\w.-]*[a-z]{2}(?:[:/?#].*)?");
    private static final int URL_START = 100;

    Line {
        cells = cells.stream().map(Line::trim).toList();
    }

    Line(int number, List<String> cells) {
        this(number, cells, Map.of());
    }

    boolean isBlank() {
        return links.isEmpty() && cells.stream().allMatch(String::isEmpty);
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
        return links.containsKey(index) || isUrl(cell(index));
    }

    /** Whether a cell's text is a URL, and more than a name such as Bit.ly, which may head a column. */
    boolean showsFullUrl() {
        return cells.stream().anyMatch(cell -> isUrl(cell) && StringUtils.containsAny(cell, ":/?#"));
    }

    boolean showsUrl() {
        return cells.stream().anyMatch(Line::isUrl);
    }

    /** Where the cell leads. One that spells out its own link keeps its spelling. */
    String target(int index) {
        String shown = cell(index);
        String link = links.get(index);
        return link == null || (shown.contains("://") && bare(shown).equals(bare(link))) ? shown : link;
    }

    /** Typing over a cell leaves its old link in place, so neither can be trusted. A URL that is cut short is no clash. */
    boolean showsAnotherUrlAt(int index) {
        String link = links.get(index);
        String shown = cell(index);
        return link != null
                && shown.contains("://")
                && isUrl(shown)
                && !bare(link).startsWith(StringUtils.stripEnd(bare(shown), ".…"));
    }

    static boolean isUrl(String cell) {
        return URL.matcher(cell).region(0, Math.min(cell.length(), URL_START)).matches();
    }

    private static String bare(String url) {
        return StringUtils.stripEnd(ShortUrls.unescaped(ShortUrls.withoutScheme(url)), "/")
                .toLowerCase(Locale.ROOT);
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** Unlike {@link String#strip}, this takes the no-break spaces that spreadsheets leave. */
    private static String trim(String cell) {
        return StringUtils.strip(cell, " \t\r\n\u00a0\u202f\u3000\ufeff");
    }
}
