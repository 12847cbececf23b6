package io.hopcount.bench;

import java.io.IOException;
import java.util.Locale;

/** Prints each figure as soon as it is known. */
final class Report {
    private boolean fault;

    void heading(String text) {
        System.out.println("\n" + text);
    }

    void figure(String name, String value) {
        System.out.printf("  %-36s %s%n", name, value);
    }

    void rate(String name, double perSecond) {
        figure(name, String.format(Locale.ROOT, "%,.0f/s", perSecond));
    }

    void rateBesideNginx(String name, double perSecond, Load nginx) {
        figure(name, String.format(Locale.ROOT, "%,.0f/s = %.3f x nginx", perSecond, perSecond / nginx.perSecond()));
    }

    void latency(String name, Load load) {
        figure(
                name,
                String.format(
                        Locale.ROOT,
                        "p50 %.2f ms, p99 %.2f ms, max %.1f ms",
                        load.p50Micros() / 1e3,
                        load.p99Micros() / 1e3,
                        load.maxMicros() / 1e3));
        if (load.refused() + load.socketErrors() > 0) {
            fault(load.refused() + " answers were errors, and " + load.socketErrors()
                    + " requests failed or timed out");
        }
    }

    void memory(String name, Product product) throws IOException {
        figure(name, product.pssMegabytes() + " MB (PSS, all processes)");
    }

    void fault(String what) {
        fault = true;
        figure("FAULT", what);
    }

    boolean foundFault() {
        return fault;
    }
}
