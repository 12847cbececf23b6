package io.hopcount.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The requests of 200,000 visitors with 50 browsers and 10 referrers. Their addresses are header text only. */
final class Visitors {
    static final int COUNT = 200_000;
    /** Every request ends with the three digits of its address's last part, and then these many bytes. */
    static final int BYTES_AFTER_ADDRESS = 4;

    private static final List<String> BROWSERS = browsers();
    private static final List<String> REFERRERS = List.of(
            "www.google.com/",
            "t.co/",
            "l.facebook.com/",
            "news.ycombinator.com/",
            "www.reddit.com/",
            "www.linkedin.com/",
            "www.youtube.com/",
            "duckduckgo.com/",
            "l.instagram.com/",
            "blog.example.org/post/1");
    private static final List<Integer> NETWORKS =
            List.of(24, 31, 37, 46, 49, 58, 61, 67, 73, 77, 81, 86, 92, 98, 103, 114, 122, 177, 189, 201);

    private Visitors() {}

    /** By Zipf's law: the nth link is clicked 1/n as often as the first. */
    static Stream<String> byPopularity(List<Link> links) {
        double[] upTo =
                IntStream.rangeClosed(1, links.size()).mapToDouble(n -> 1.0 / n).toArray();
        Arrays.parallelPrefix(upTo, Double::sum);
        Random random = new Random(1);
        return visiting(visitor -> {
            int found = Arrays.binarySearch(upTo, random.nextDouble(upTo[upTo.length - 1]));
            return links.get(found >= 0 ? found : -found - 1).code();
        });
    }

    /** One link after the other, so that no two visitors share a look-up. */
    static Stream<String> inTurn(List<Link> links) {
        return visiting(visitor -> links.get(visitor % links.size()).code());
    }

    static Stream<String> visiting(IntFunction<String> code) {
        Random random = new Random(2);
        return IntStream.range(0, COUNT)
                .mapToObj(visitor -> "GET /" + code.apply(visitor) + " HTTP/1.1\r\nHost: 127.0.0.1\r\nUser-Agent: "
                        + any(BROWSERS, random) + "\r\nReferer: https://" + any(REFERRERS, random)
                        + "\r\nX-Forwarded-For: " + any(NETWORKS, random) + "." + random.nextInt(256) + "."
                        + random.nextInt(256) + "." + random.nextInt(100, 255) + "\r\n\r\n");
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> browsers() {
        List<String> all = new ArrayList<>();
        for (int version = 138; version < 148; version++) {
            String chrome = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/" + version + ".0.0.0";
            int ios = version - 138;
            all.add("(Windows NT 10.0; Win64; x64) " + chrome + " Safari/537.36");
            all.add("(Macintosh; Intel Mac OS X 10_15_7) " + chrome + " Safari/537.36");
            all.add("(Linux; Android 10; K) " + chrome + " Mobile Safari/537.36");
            all.add("(Windows NT 10.0; Win64; x64; rv:" + version + ".0) Gecko/20100101 Firefox/" + version + ".0");
            all.add("(iPhone; CPU iPhone OS 18_" + ios + " like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
                    + " Version/18." + ios + " Mobile/15E148 Safari/604.1");
        }
        return all.stream().map(agent -> "Mozilla/5.0 " + agent).toList();
    }
}
