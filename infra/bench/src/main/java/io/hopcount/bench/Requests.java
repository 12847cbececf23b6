package io.hopcount.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A file of HTTP requests, built before the clock starts, that a generator sends in turn. A zero byte ends each. */
record Requests(Path file) {
    /** wrk puts a new number of the same width here at each sending. */
    static final String NUMBER = "{--number--}";

    static Requests write(Path file, Stream<String> requests) throws IOException {
        try (Writer out = Files.newBufferedWriter(file, StandardCharsets.ISO_8859_1)) {
            for (var each = requests.iterator(); each.hasNext(); ) {
                out.append(each.next()).append('\0');
            }
        }
        return new Requests(file);
    }
}
