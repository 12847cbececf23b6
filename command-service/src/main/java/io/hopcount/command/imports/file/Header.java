package io.hopcount.command.imports.file;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Which cell of a line holds which column. */
final class Header {
    private static final int MAX_NAME_LENGTH = 100;
    private static final int MAX_IGNORED_LISTED = 100;
    private static final Pattern NOISE = Pattern.compile("\\(.*?\\)|[^a-z0-9]");
    private static final Pattern SOME_URL =
            Pattern.compile("(?!.*(?:short|custom|fallback|image)).*(?:urls?|link|page)");
    private static final Pattern SPREADSHEET_GUARD = Pattern.compile("'+(?:[\t\r\n]| *[=+\\-@])");
    private static final Pattern NO_PASSWORD = Pattern.compile("(?i)false|no|none|null|0");

    private final Line line;
    private final Map<Column, Integer> positions = new EnumMap<>(Column.class);
    private final boolean guessedUrl;

    Header(Line line) {
        this.line = line;
        List<String> unclaimed =
                new ArrayList<>(line.cells().stream().map(Header::normalize).toList());
        // These mean a code in Kutt's and YOURLS's files only. In a marketer's sheet, "source" is a campaign's.
        List<String> moreCodes = !unclaimed.contains("target")
                ? List.of()
                : unclaimed.contains("hits") ? List.of("source") : List.of("address");
        claim(Column.URL, Column.URL.names(), unclaimed);
        guessedUrl = !positions.containsKey(Column.URL);
        claim(Column.URL, unclaimed.stream().filter(SOME_URL.asMatchPredicate()).toList(), unclaimed);
        for (Column column : Column.values()) {
            claim(column, column.names(), unclaimed);
        }
        claim(Column.CODE, moreCodes, unclaimed);
    }

    private void claim(Column column, List<String> names, List<String> unclaimed) {
        for (String name : names) {
            if (!positions.containsKey(column) && unclaimed.contains(name)) {
                int position = unclaimed.indexOf(name);
                positions.put(column, position);
                unclaimed.set(position, "");
            }
        }
    }

    private static String normalize(String name) {
        String decomposed = name.length() > MAX_NAME_LENGTH ? "" : Normalizer.normalize(name, Normalizer.Form.NFKD);
        return NOISE.matcher(decomposed.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    Line line() {
        return line;
    }

    int knownColumns() {
        return positions.size();
    }

    /** Higher for a likelier header; 0 without a column of destinations. */
    int score(@Nullable Line next) {
        Integer url = positions.get(Column.URL);
        if (url == null) {
            return 0;
        }
        int evidence = 2 * positions.size() - (guessedUrl ? 1 : 0) + (next != null && next.hasUrlAt(url) ? 2 : 0);
        return 100 * evidence + Math.min(line.cells().size(), 99);
    }

    FileRow read(Line row, @Nullable String flaw) {
        Map<Column, String> cells = new EnumMap<>(Column.class);
        positions.forEach((column, position) -> {
            String cell = row.cell(position);
            if (!cell.isEmpty()) {
                boolean guarded = cell.charAt(0) == '\''
                        && SPREADSHEET_GUARD.matcher(cell).lookingAt();
                cells.put(column, guarded ? cell.substring(1) : cell);
            }
        });
        // The cell may be the password itself, which must not be stored with the upload.
        cells.computeIfPresent(
                Column.PASSWORD, (column, cell) -> NO_PASSWORD.matcher(cell).matches() ? null : "true");
        return new FileRow(row.number(), cells, flaw);
    }

    FileLayout layout(List<String> ignoredSheets) {
        Map<String, String> columns = new LinkedHashMap<>();
        positions.forEach((column, position) -> columns.put(column.field(), line.cell(position)));
        List<String> ignored = IntStream.range(0, line.cells().size())
                .filter(position -> !positions.containsValue(position)
                        && !line.cell(position).isEmpty())
                .mapToObj(position -> StringUtils.abbreviate(line.cell(position), MAX_NAME_LENGTH))
                .limit(MAX_IGNORED_LISTED)
                .toList();
        return new FileLayout(columns, ignored, ignoredSheets);
    }
}
