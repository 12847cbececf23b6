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
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Which cell of a line holds which column. */
final class Header {
    private static final int MAX_NAME_LENGTH = 100;
    private static final int MAX_IGNORED_LISTED = 100;
    private static final Pattern NOISE = Pattern.compile("\\(.*?\\)|[^a-z0-9]");
    private static final Pattern KIND_OF_URL = Pattern.compile(
            "(.*(?:url|link|lien))\\W*_?(?:(short|kurz|court)|long|lang|original|destination|full)\\w*\\W*");
    private static final Pattern SPREADSHEET_GUARD = Pattern.compile("'+(?:[\t\r\n]| *[=+\\-@])");

    private final Line line;
    private final Map<Column, Integer> positions = new EnumMap<>(Column.class);
    private final @Nullable DestinationColumn destination;

    /** @param below some of the lines that follow, whose cells tell columns with like names apart */
    Header(Line line, List<Line> below) {
        this.line = line;
        List<String> unclaimed =
                new ArrayList<>(line.cells().stream().map(Header::normalize).toList());
        // These mean a code in Kutt's and YOURLS's files only. In a marketer's sheet, "source" is a campaign's.
        List<String> moreCodes = !unclaimed.contains("target")
                ? List.of()
                : unclaimed.contains("hits") ? List.of("source") : List.of("address");
        destination = DestinationColumn.find(unclaimed, below).orElse(null);
        if (destination != null) {
            positions.put(Column.URL, destination.position());
            unclaimed.set(destination.position(), "");
        }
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
        String lower = decomposed.toLowerCase(Locale.ROOT);
        // "URL (short)" is "Short URL".
        var kind = KIND_OF_URL.matcher(lower);
        String ordered = kind.matches()
                ? (kind.group(2) == null ? "long" : "short") + kind.group(1).replace("lien", "link")
                : lower;
        return NOISE.matcher(ordered).replaceAll("");
    }

    Line line() {
        return line;
    }

    int knownColumns() {
        return positions.size();
    }

    /** Higher for a likelier header; 0 without a column of destinations. */
    int score(@Nullable Line next) {
        if (destination == null || line.hasUrlAt(destination.position())) {
            return 0;
        }
        int evidence = 2 * positions.size() - (destination.guessed() ? 1 : 0) + (headsUrlIn(next) ? 2 : 0);
        return 100 * evidence + Math.min(line.cells().size(), 99);
    }

    boolean headsUrlIn(@Nullable Line next) {
        return destination != null && next != null && next.hasUrlAt(destination.position());
    }

    FileRow read(Line row, @Nullable String flaw) {
        if (destination != null && destination.rival() != null) {
            throw new UnreadableFile(
                    "The columns \"" + line.cell(destination.position()) + "\" and \"" + line.cell(destination.rival())
                            + "\" both hold URLs. Call the one with the destinations \"Destination URL\", and the other something else.");
        }
        Map<Column, String> cells = new EnumMap<>(Column.class);
        positions.forEach((column, position) -> {
            String cell = cell(row, column, position);
            if (!cell.isEmpty()) {
                boolean guarded = cell.charAt(0) == '\''
                        && SPREADSHEET_GUARD.matcher(cell).lookingAt();
                cells.put(column, guarded ? cell.substring(1) : cell);
            }
        });
        // The cell may be the password itself, which must not be stored with the upload.
        cells.computeIfPresent(
                Column.PASSWORD, (column, cell) -> Words.isNo(cell) || Words.isNothing(cell) ? null : "true");
        boolean clash = Stream.of(Column.URL, Column.FALLBACK_URL)
                .map(positions::get)
                .anyMatch(position -> position != null && row.showsAnotherUrlAt(position));
        return new FileRow(
                row.number(),
                cells,
                clash
                        ? "A cell shows one URL and links to another. Remove its hyperlink, or make the two agree."
                        : flaw);
    }

    /** A title or a code is its text, wherever a click on it leads. */
    private static String cell(Line row, Column column, int position) {
        String shown = row.cell(position);
        return switch (column) {
            case URL, FALLBACK_URL -> row.target(position);
            case SHORT_URL, CUSTOM_LINK -> Line.isUrl(shown) ? shown : row.target(position);
            default -> shown;
        };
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
