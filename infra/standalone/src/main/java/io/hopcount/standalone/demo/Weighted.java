package io.hopcount.standalone.demo;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Draws from a list, each item as often as its weight says. */
final class Weighted<T> {
    private final List<T> items;
    private final double[] upTo;

    private Weighted(List<T> items, double[] weights) {
        this.items = items;
        this.upTo = weights;
        Arrays.parallelPrefix(upTo, Double::sum);
    }

    /** The nth item is drawn about 1/n as often as the first. */
    static <T> Weighted<T> byRank(List<T> items) {
        return new Weighted<>(
                items,
                IntStream.rangeClosed(1, items.size())
                        .mapToDouble(rank -> Math.pow(rank, -1.05))
                        .toArray());
    }

    /** A line a row, commonest first, with cells between bars. */
    static Weighted<List<String>> table(String rows) {
        return byRank(rows.lines()
                .map(row ->
                        Arrays.stream(row.split("\\|", -1)).map(String::strip).toList())
                .toList());
    }

    T draw(RandomGenerator random) {
        int found = Arrays.binarySearch(upTo, random.nextDouble(upTo[upTo.length - 1]));
        return items.get(found >= 0 ? found : -found - 1);
    }
}
