package io.hopcount.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;

/** Another shortener's export: codes, titles, tags, dates and totals, with some words placed for searches to find. */
final class ImportFile {
    /** In a tenth of the titles. */
    static final String COMMON_WORD = "guide";
    /** In the titles of the oldest tenth, which a list by date reaches last. */
    static final String OLD_WORD = "archive";
    /** In ten titles. */
    static final String RARE_WORD = "zanzibar";
    /** One of fifty, of which each link has one. */
    static final String TAG = "topic-7";

    private static final int TAGS = 50;
    private static final Duration SPAN = Duration.ofDays(3 * 365);
    private static final List<String> HOSTS = List.of("example.com", "www.example.org", "shop.example.net");
    private static final String CONSONANTS = "bcdfhklmnprstvw";
    private static final String VOWELS = "aeiou";
    /** 36 to the power of 8, and a number that has no factor in common with it, which scatters the codes. */
    private static final long CODES = 2_821_109_907_456L;

    private static final long STRIDE = 174_354_183_697L;

    private ImportFile() {}

    /** @param first the number of the first row; no two rows with different numbers share a code */
    static Path write(Path file, long first, int rows) throws IOException {
        Random random = new Random(first);
        Instant oldest = Instant.now().minus(SPAN).truncatedTo(ChronoUnit.SECONDS);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("code,url,title,tags,created,clicks\n");
            for (int row = 0; row < rows; row++) {
                String code = Long.toString(CODES + (first + row) * STRIDE % CODES, 36)
                        .substring(1);
                String subject = word(random);
                out.write(String.join(
                        ",",
                        code,
                        "https://" + HOSTS.get(row % HOSTS.size()) + "/" + subject + "/" + (first + row),
                        subject + " " + word(random) + placedWords(row, rows),
                        "topic-" + random.nextInt(TAGS),
                        oldest.plusSeconds(SPAN.toSeconds() * row / rows).toString(),
                        random.nextInt(1_000) + "\n"));
            }
        }
        return file;
    }

    private static String placedWords(int row, int rows) {
        int tenth = Math.max(1, rows / 10);
        return (row % 10 == 0 ? " " + COMMON_WORD : "")
                + (row < tenth ? " " + OLD_WORD : "")
                + (row % tenth == 0 ? " " + RARE_WORD : "");
    }

    private static String word(Random random) {
        StringBuilder word = new StringBuilder();
        for (int syllables = random.nextInt(2, 5); syllables > 0; syllables--) {
            word.append(CONSONANTS.charAt(random.nextInt(CONSONANTS.length())))
                    .append(VOWELS.charAt(random.nextInt(VOWELS.length())));
        }
        return word.toString();
    }
}
