package io.hopcount.command.imports.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** Tells a file's format from its first bytes, since clients seldom send a useful content type. */
public final class ImportFiles {
    static final int MAX_ROW_CHARACTERS = 2_000_000;
    static final String ROW_LIMIT = "2,000,000 characters";

    private static final int HEAD_BYTES = 256;
    private static final Pattern JSON_START = Pattern.compile("\\x{feff}?\\s*(?:\\{\\s*[\"}]|\\[\\s*[{\"\\]])");
    private static final String NOT_UTF_8 =
            "The file is not UTF-8 text. In a spreadsheet, save it as \"CSV UTF-8\" or as xlsx.";

    private ImportFiles() {}

    /**
     * Hands over the rows one at a time. A fault may come to light after some have been handed over.
     *
     * @param sheet of a workbook; null for the first that holds links
     * @throws UnreadableFile with the cause
     */
    public static FileLayout read(Path file, @Nullable String sheet, Consumer<FileRow> rows) throws IOException {
        if (Files.size(file) == 0) {
            throw new UnreadableFile("The file is empty. Send it as the body; with curl, --data-binary @links.csv.");
        }
        byte[] head;
        try (InputStream bytes = Files.newInputStream(file)) {
            head = bytes.readNBytes(HEAD_BYTES);
        }
        if (ReadableWorkbook.isOOXMLZipHeader(Arrays.copyOf(head, HEAD_BYTES))) {
            return XlsxFile.read(file, sheet, rows);
        }
        if (ReadableWorkbook.isOLE2Header(Arrays.copyOf(head, HEAD_BYTES))) {
            throw new UnreadableFile(
                    "The file is an old xls workbook, or has a password. Save it as xlsx without one.");
        }
        String start = new String(head, StandardCharsets.UTF_8);
        if (start.startsWith("\0") || start.startsWith("\0", 1)) {
            throw new UnreadableFile(NOT_UTF_8);
        }
        try {
            return JSON_START.matcher(start).lookingAt() ? JsonFile.read(file, rows) : CsvFile.read(file, rows);
        } catch (CharacterCodingException e) {
            throw new UnreadableFile(NOT_UTF_8);
        } catch (UncheckedIOException e) {
            throw e.getCause() instanceof CharacterCodingException ? new UnreadableFile(NOT_UTF_8) : e;
        }
    }

    static Reader text(Path file) throws IOException {
        return new InputStreamReader(BOMInputStream.builder().setPath(file).get(), StandardCharsets.UTF_8.newDecoder());
    }
}
