package io.hopcount.bench;

import java.util.concurrent.Callable;

/**
 * Shows that a load took the path that its scenario names.
 *
 * @param counter one of Hopcount's own, which each request on that path raises
 * @param least the share of the requests that must have raised it
 */
record Proof(String path, Callable<Long> counter, double least) {
    static final double NEARLY_ALL = 0.95;

    static Proof lookedUpIn(String source, double least, Api api) {
        return new Proof("from " + source, () -> api.metric("hopcount.lookups?tag=source:" + source), least);
    }

    String since(long before, long requests, String name, Report report) throws Exception {
        double share = (double) (counter.call() - before) / requests;
        String finding = "%.0f%% %s".formatted(100 * share, path);
        report.check(share >= least, name + ": only " + finding);
        return finding;
    }
}
