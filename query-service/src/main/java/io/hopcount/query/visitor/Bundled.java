package io.hopcount.query.visitor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.BiConsumer;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;

/** The data files in the jar: tables of our own, and what the build takes from npm. */
final class Bundled {
    private Bundled() {}

    static Resource file(String name) {
        return new ClassPathResource("visitor/" + name, Bundled.class.getClassLoader());
    }

    static String text(String name) {
        try {
            return file(name).getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives each entry with its name, in order, from lines like {@code Name: entry, entry}. */
    static void forEachEntry(String table, BiConsumer<String, String> nameAndEntry) {
        text(table)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(line -> {
                    String[] halves = line.split(": ", 2);
                    for (String entry : halves[1].split(", ", -1)) {
                        nameAndEntry.accept(halves[0], entry);
                    }
                });
    }
}
