package io.hopcount.accounts;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;

/** One line of routes.txt, which explains its columns. */
record Route(String method, String target, String needs, int allowed, int outsider, String body) {
    static List<Route> all() throws IOException {
        return new ClassPathResource("routes.txt")
                .getContentAsString(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.strip().split("\\s+", 6))
                .map(cells -> new Route(
                        cells[0],
                        cells[1],
                        cells[2],
                        Integer.parseInt(cells[3]),
                        Integer.parseInt(cells[4]),
                        cells.length > 5 ? cells[5] : null))
                .toList();
    }

    /** The same for a line and for its handler's mapping. */
    static String signature(String method, String path) {
        return method + " "
                + path.replaceFirst("^/api/v1", "").replaceFirst("\\?.*", "").replaceAll("\\{[^}]*}", "{}");
    }

    boolean admits(Set<String> rights) {
        return Stream.of(needs.split("\\|")).anyMatch(all -> rights.containsAll(List.of(all.split("\\+"))));
    }
}
