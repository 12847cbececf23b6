package io.hopcount.command.imports.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Rows are streamed, but a workbook's shared text is held in memory, and a small zip file can unpack to any size. So
 * this unpacks it once, without keeping anything: the sizes that an archive declares may be false.
 */
final class XlsxSize {
    private static final long MAX_UNPACKED_MB = 500;
    private static final long MAX_HELD_MB = 32;
    private static final int END_OF_ROW = ('r' << 24) | ('o' << 16) | ('w' << 8) | '>';
    private static final int END_OF_SHARED_TEXT = ('s' << 16) | ('i' << 8) | '>';

    private XlsxSize() {}

    static void check(Path file) throws IOException {
        long unpacked = 0;
        try (var zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream part = zip.getInputStream(entry)) {
                    unpacked += measure(part, (MAX_UNPACKED_MB << 20) - unpacked);
                }
            }
        }
    }

    private static long measure(InputStream part, long allowance) throws IOException {
        byte[] buffer = new byte[8192];
        long size = 0;
        long lastRowEnd = 0;
        boolean sharedText = false;
        int lastFour = 0;
        for (int read = part.read(buffer); read >= 0; read = part.read(buffer)) {
            size += read;
            for (int i = 0; i < read; i++) {
                lastFour = (lastFour << 8) | (buffer[i] & 0xff);
                lastRowEnd = lastFour == END_OF_ROW ? size : lastRowEnd;
                sharedText |= (lastFour & 0xffffff) == END_OF_SHARED_TEXT;
            }
            if (size > allowance || size - (sharedText ? 0 : lastRowEnd) > MAX_HELD_MB << 20) {
                throw UnreadableFile.pastLimit("The workbook is past the limit of " + MAX_HELD_MB + " MB of text, or "
                        + MAX_UNPACKED_MB + " MB once unpacked. Save it as CSV UTF-8, which may be larger.");
            }
        }
        return size;
    }
}
