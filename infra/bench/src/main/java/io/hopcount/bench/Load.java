package io.hopcount.bench;

/**
 * What wrk saw in one run.
 *
 * @param sent includes the requests, one a connection at most, whose answers wrk did not wait for at the end
 * @param refused answers with a status of 400 or more
 */
record Load(long sent, long answered, long refused, long socketErrors, long micros, long p50Micros, long p99Micros) {
    double perSecond() {
        return (answered - refused) * 1e6 / micros;
    }

    void checkAllSucceeded(String name, Report report) {
        report.check(
                refused + socketErrors == 0,
                "%s: %,d answers were errors, and %,d requests failed".formatted(name, refused, socketErrors));
    }
}
