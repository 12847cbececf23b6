package io.hopcount.bench;

import java.time.Duration;

/** How the tables write their numbers. */
final class Figures {
    private Figures() {}

    static String count(Number count) {
        return "%,.0f".formatted(count.doubleValue());
    }

    static String rate(double perSecond) {
        return count(perSecond) + "/s";
    }

    static String ratio(double perSecond, Load nginx) {
        double ratio = perSecond / nginx.perSecond();
        return ratio < 0.1 ? "%.3f".formatted(ratio) : "%.2f".formatted(ratio);
    }

    static String millis(long micros) {
        return micros < 10_000 ? "%.1f ms".formatted(micros / 1e3) : count(micros / 1e3) + " ms";
    }

    static String seconds(Duration time) {
        return "%.1f s".formatted(time.toMillis() / 1e3);
    }

    static String megabytes(Number bytes) {
        double megabytes = bytes.doubleValue() / (1 << 20);
        return megabytes < 10 ? "%.1f MB".formatted(megabytes) : count(megabytes) + " MB";
    }
}
