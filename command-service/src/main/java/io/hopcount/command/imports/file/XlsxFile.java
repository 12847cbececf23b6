package io.hopcount.command.imports.file;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads one sheet: the one named, or else the first visible one that holds links. */
final class XlsxFile {
    private static final Pattern HYPERLINK = Pattern.compile("(?i)HYPERLINK\\(\"([^\"]+)\"[,;)]");
    private static final Pattern SERIAL_DATE = Pattern.compile("\\d{5}(?:\\.\\d+)?");
    private static final BigDecimal DAYS_FROM_1900_TO_1904 = BigDecimal.valueOf(1462);
    private static final int MAX_DIGITS = 30;
    private static final int MAX_SHEETS = 100;

    private XlsxFile() {}

    static FileLayout read(Path file, @Nullable String sheetName, Consumer<FileRow> rows) throws IOException {
        try (ReadableWorkbook workbook = open(file)) {
            List<Sheet> sheets = workbook.getSheets()
                    .filter(sheet -> sheetName == null
                            ? sheet.getVisibility() == SheetVisibility.VISIBLE
                            : sheet.getName().equalsIgnoreCase(sheetName))
                    .limit(MAX_SHEETS)
                    .toList();
            if (sheets.isEmpty()) {
                throw UnreadableFile.needing("sheet", "The workbook has no such sheet.");
            }
            for (Sheet sheet : sheets) {
                XlsxLinks links = orDamaged(() -> XlsxLinks.of(file, sheet.getId()));
                Optional<Table> table = findTable(sheet, links);
                if (table.isPresent()) {
                    try (Stream<Line> lines = lines(sheet, links)) {
                        table.get().read(lines, false, workbook.isDate1904() ? shiftingDates(rows) : rows);
                    }
                    List<String> others = sheets.stream()
                            .map(Sheet::getName)
                            .filter(name -> !name.equals(sheet.getName()))
                            .toList();
                    return table.get().header().layout(others);
                }
            }
            throw new UnreadableFile(Table.NO_HEADER);
        }
    }

    private static ReadableWorkbook open(Path file) {
        try {
            XlsxSize.check(file);
            return new ReadableWorkbook(file.toFile());
        } catch (UnreadableFile tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException e) {
            throw damaged();
        }
    }

    private static UnreadableFile damaged() {
        return new UnreadableFile(
                "The file is a zip archive, but no xlsx workbook that can be read. Save it as xlsx or CSV UTF-8.");
    }

    private static Optional<Table> findTable(Sheet sheet, XlsxLinks links) {
        try (Stream<Line> lines = lines(sheet, links)) {
            List<Line> top = lines.limit(Table.LINES_SEARCHED).toList();
            return Table.find(top).or(() -> Table.findBareList(top));
        }
    }

    /** The library reports damage with assorted exceptions, which must not be mixed up with the consumer's. */
    private static Stream<Line> lines(Sheet sheet, XlsxLinks links) {
        Stream<Row> rows = orDamaged(sheet::openStream);
        Iterator<Row> iterator = rows.iterator();
        return Stream.generate(() -> orDamaged(
                        () -> iterator.hasNext() ? Optional.of(line(iterator.next(), links)) : Optional.<Line>empty()))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .filter(line -> !line.isBlank())
                .onClose(rows::close);
    }

    private static <T> T orDamaged(Callable<T> read) {
        try {
            return read.call();
        } catch (UnreadableFile tooLarge) {
            throw tooLarge;
        } catch (Exception e) {
            throw damaged();
        }
    }

    private static Line line(Row row, XlsxLinks inserted) {
        Map<Integer, String> links = new HashMap<>();
        row.stream().filter(Objects::nonNull).forEach(cell -> {
            var formula = HYPERLINK.matcher(Objects.toString(cell.getFormula(), ""));
            String link =
                    formula.lookingAt() ? formula.group(1) : inserted.at(row.getRowNum() - 1, cell.getColumnIndex());
            // Clearing a cell can leave its link behind.
            if (link != null && (cell.getFormula() != null || !text(cell).isBlank())) {
                links.put(cell.getColumnIndex(), link);
            }
        });
        return new Line(row.getRowNum(), row.stream().map(XlsxFile::text).toList(), links);
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        return cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < MAX_DIGITS
                ? number.stripTrailingZeros().toPlainString()
                : cell.getText();
    }

    /** Workbooks from older Macs count their days from 1904. */
    private static Consumer<FileRow> shiftingDates(Consumer<FileRow> rows) {
        return row -> {
            for (Column column : Column.DATES) {
                row.cells()
                        .computeIfPresent(
                                column,
                                (same, cell) -> SERIAL_DATE.matcher(cell).matches()
                                        ? new BigDecimal(cell)
                                                .add(DAYS_FROM_1900_TO_1904)
                                                .toPlainString()
                                        : cell);
            }
            rows.accept(row);
        };
    }
}
