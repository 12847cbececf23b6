package io.hopcount.query.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/**
 * Streams rows as UTF-8 with a byte-order mark, which Excel needs. Text that a spreadsheet would run as a formula gets
 * an apostrophe in front. So does such text that already has apostrophes, so a reader can always take one off again.
 */
public final class SpreadsheetCsv {
    private static final Pattern FORMULA = Pattern.compile("'*(?:[\\t\\r\\n]| *[=+\\-@])");

    /** Some spreadsheets split at semicolons and tabs too, and what follows one could be a formula. */
    private static final QuoteStrategy QUOTE_OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
    };

    private final CsvWriter writer;

    public SpreadsheetCsv(OutputStream out) throws IOException {
        out.write("\uFEFF".getBytes(StandardCharsets.UTF_8));
        writer = CsvWriter.builder().quoteStrategy(QUOTE_OTHER_SEPARATORS).build(out, StandardCharsets.UTF_8);
    }

    public static SpreadsheetCsv download(HttpServletResponse response, String fileName) throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(fileName).build().toString());
        return new SpreadsheetCsv(response.getOutputStream());
    }

    /** A null is an empty cell. Throws {@code UncheckedIOException} when the client has gone. */
    public void row(List<? extends @Nullable Object> cells) {
        String[] texts = new String[cells.size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = text(cells.get(i));
        }
        writer.writeRecord(texts);
    }

    /** To be called only after the last row: a download that failed must not end as if it were whole. */
    public void finish() throws IOException {
        writer.flush();
    }

    private static String text(@Nullable Object cell) {
        String text = cell == null ? "" : cell.toString();
        boolean plain = cell instanceof Number || text.isEmpty() || Character.isLetterOrDigit(text.charAt(0));
        return plain || !FORMULA.matcher(text).lookingAt() ? text : "'" + text;
    }
}
