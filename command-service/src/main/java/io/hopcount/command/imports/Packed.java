package io.hopcount.command.imports;

import io.hopcount.schemas.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Lists as gzipped JSON, which also carries the NUL characters that a text column refuses. */
final class Packed {
    private static final int BUFFER_BYTES = 16_384;

    private Packed() {}

    static byte[] pack(List<?> items) {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new QuickGzip(bytes)) {
            Json.MAPPER.writeValue(gzip, items);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static <T> List<T> unpack(byte[] bytes, Class<T> type) {
        try (var gzip = new GZIPInputStream(new ByteArrayInputStream(bytes), BUFFER_BYTES)) {
            return Json.MAPPER.readerForListOf(type).readValue(gzip);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
