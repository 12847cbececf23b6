package io.hopcount.command.imports.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The separator is the one under which the header makes most sense. */
final class CsvFile {
    /** Tried first, so that in a file of one column a comma in a URL stays there. */
    private static final char NO_SEPARATOR = 0x1f;

    private static final List<Character> SEPARATORS = List.of(NO_SEPARATOR, ',', ';', '\t', '|');

    private record Reading(char separator, Table table) {}

    private CsvFile() {}

    static FileLayout read(Path file, Consumer<FileRow> rows) throws IOException {
        Reading reading = bestReading(file);
        var lastRow = new AtomicInteger();
        try (Stream<Line> lines = lines(file, reading.separator(), lastRow)) {
            reading.table().read(lines, true, rows);
        } catch (CsvParseException e) {
            if (e.getCause() instanceof IOException unreadable) {
                throw unreadable;
            }
            throw new UnreadableFile(
                    "Row " + (lastRow.get() + 1) + " has a quote that is out of place or never closed, or is longer"
                            + " than the limit of " + ImportFiles.ROW_LIMIT + ".");
        }
        return reading.table().header().layout(List.of());
    }

    private static Reading bestReading(Path file) throws IOException {
        List<Reading> readings = new ArrayList<>();
        Optional<Table> bareList = Optional.empty();
        boolean oneColumn = true;
        for (char separator : SEPARATORS) {
            List<Line> top = top(file, separator);
            Table.find(top)
                    .filter(table -> separator != NO_SEPARATOR
                            || !hasSeparator(table.header().line(), top))
                    .ifPresent(table -> readings.add(new Reading(separator, table)));
            Optional<Table> list = Table.findBareList(top);
            bareList = separator == NO_SEPARATOR ? list : bareList;
            oneColumn &= list.isPresent();
        }
        if (oneColumn) {
            bareList.ifPresent(table -> readings.add(new Reading(NO_SEPARATOR, table)));
        }
        return readings.stream()
                .max(Comparator.comparingInt(reading -> reading.table().score()))
                .orElseThrow(() -> new UnreadableFile(Table.NO_HEADER));
    }

    /** Whether the header and the line below it share a separator, and so are no single column. */
    private static boolean hasSeparator(Line header, List<Line> top) {
        return top.stream()
                .filter(line -> line.number() > header.number())
                .limit(1)
                .anyMatch(next -> SEPARATORS.stream()
                        .anyMatch(separator -> header.cell(0).indexOf(separator) >= 0
                                && next.cell(0).indexOf(separator) >= 0));
    }

    private static List<Line> top(Path file, char separator) throws IOException {
        List<Line> top = new ArrayList<>();
        try (Stream<Line> lines = lines(file, separator, new AtomicInteger())) {
            lines.limit(Table.LINES_SEARCHED).forEach(top::add);
        } catch (CsvParseException e) {
            // Quotes need not balance under a wrong separator. Under the right one, the full read reports it.
            if (e.getCause() instanceof IOException unreadable) {
                throw unreadable;
            }
        }
        return top;
    }

    private static Stream<Line> lines(Path file, char separator, AtomicInteger lastRow) throws IOException {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(ImportFiles.MAX_ROW_CHARACTERS)
                .build(
                        CsvRecordHandler.of(limits -> limits.maxFieldSize(ImportFiles.MAX_ROW_CHARACTERS)
                                .maxRecordSize(ImportFiles.MAX_ROW_CHARACTERS)),
                        ImportFiles.text(file))
                .stream()
                .map(record -> new Line(lastRow.incrementAndGet(), record.getFields()))
                .filter(line -> !line.isBlank());
    }
}
