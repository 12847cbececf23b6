package io.hopcount.bench;

/** What can be measured. A new scenario is a {@link Measurement} and a constant here. */
enum Scenario {
    REDIRECTS,
    ROUTED,
    CREATES,
    BATCHES;

    Measurement measurement() {
        return switch (this) {
            case REDIRECTS -> Redirects::measure;
            case ROUTED -> Redirects::measureRouted;
            case CREATES -> Creates::measureSingle;
            case BATCHES -> Creates::measureBatches;
        };
    }

    interface Measurement {
        void measure(Rig rig, Report report) throws Exception;
    }
}
