package io.hopcount.standalone.backup;

import io.hopcount.schemas.Json;
import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.ProgressBar;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A backup being read. It is a ZIP file, whose directory comes last, so one that was cut short does not open. */
public final class Archive implements AutoCloseable {
    private static final int BUFFER_BYTES = 64 << 10;

    private final Path file;
    private final ZipFile zip;
    private final Manifest manifest;
    private LongConsumer progress = bytes -> {};

    private Archive(Path file, ZipFile zip) throws IOException {
        this.file = file;
        this.zip = zip;
        try (InputStream in = read(Manifest.ENTRY)) {
            JsonNode json = Json.MAPPER.readTree(in);
            if (json.path("format").asInt(0) != Manifest.FORMAT) {
                throw new CannotRun(file + " is in a format that this Hopcount cannot read; use a newer release.");
            }
            manifest = Json.MAPPER.treeToValue(json, Manifest.class);
        }
    }

    public static Archive open(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new CannotRun("Found no file " + file + " that you can read.");
        }
        try {
            ZipFile zip = new ZipFile(file.toFile());
            try {
                return new Archive(file, zip);
            } catch (IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        } catch (IOException | JacksonException e) {
            throw notWhole(file, e);
        }
    }

    /** Reads all of it against its checksums. */
    public void verify(PrintWriter out) {
        showProgress(out, "Check kB");
        try {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (var in = new CheckedInputStream(read(entry.getName()), new CRC32())) {
                    in.transferTo(OutputStream.nullOutputStream());
                    if (in.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException("Wrong checksum");
                    }
                }
            }
        } catch (IOException e) {
            throw notWhole(file, e);
        }
    }

    private static CannotRun notWhole(Path file, Exception cause) {
        return new CannotRun(
                file + " is not a whole Hopcount backup: it is cut short, damaged or another kind of file.", cause);
    }

    public Instant takenAt() {
        return manifest.takenAt();
    }

    Manifest manifest() {
        return manifest;
    }

    /** From now on, reading moves a bar that is full once the tables and topics have been read. */
    void showProgress(PrintWriter out, String label) {
        long total = zip.stream()
                .filter(entry -> !entry.getName().equals(Manifest.ENTRY))
                .mapToLong(ZipEntry::getSize)
                .sum();
        ProgressBar bar = new ProgressBar(out, label, total / 1000);
        AtomicLong done = new AtomicLong();
        progress = bytes -> bar.show(done.addAndGet(bytes) / 1000);
    }

    InputStream read(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("The backup lacks " + name);
        }
        InputStream counted = new FilterInputStream(zip.getInputStream(entry)) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                progress.accept(Math.max(0, read));
                return read;
            }
        };
        return new BufferedInputStream(counted, BUFFER_BYTES);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
