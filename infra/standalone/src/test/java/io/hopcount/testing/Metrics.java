package io.hopcount.testing;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One scrape, in Prometheus's text format. */
public record Metrics(List<String> samples) {
    static final String TOKEN = "test-scraper-token-0123456789abcdef";

    public static Metrics of(Node node) {
        String text = node.api()
                .withKey(TOKEN)
                .atRoot()
                .get("/actuator/prometheus")
                .expect(200)
                .body();
        return new Metrics(text.lines().filter(line -> !line.startsWith("#")).toList());
    }

    public Set<String> names() {
        return samples.stream().map(sample -> sample.split("[ {]", 2)[0]).collect(Collectors.toSet());
    }

    /** @param series a name, with its labels if it has any */
    public double value(String series) {
        return samples.stream()
                .filter(sample -> sample.startsWith(series + " "))
                .mapToDouble(sample -> Double.parseDouble(sample.substring(series.length())))
                .findFirst()
                .orElseThrow(() -> new AssertionError(series + " is not served"));
    }
}
