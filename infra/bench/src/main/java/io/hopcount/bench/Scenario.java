package io.hopcount.bench;

/** What can be measured, in an order that needs few restarts and leaves what adds links to the end. */
enum Scenario {
    BACKUP,
    EXPORTS,
    REDIS,
    POSTGRES,
    REBUILD,
    START,
    STANDARD,
    VIRAL,
    CONNECTIONS,
    AGENTS,
    LATENCY,
    SCAN,
    LIVE,
    LISTS,
    SEARCH,
    STATS,
    QR,
    ROUTED,
    CREATES,
    REUSED,
    EDITS,
    BATCHES,
    SOAK;

    /** Whether it runs at this size when no scenario is named. */
    boolean suits(int links) {
        return switch (this) {
            case SOAK -> false;
            case REDIS, VIRAL, CONNECTIONS, AGENTS, LATENCY, SCAN, ROUTED -> links < Growth.MAX_IMPORT;
            case BACKUP, EXPORTS, REBUILD, LIVE, STATS, QR, REUSED, EDITS -> links <= Growth.MAX_IMPORT;
            case POSTGRES, START, STANDARD, LISTS, SEARCH, CREATES, BATCHES -> true;
        };
    }

    Measurement measurement() {
        return switch (this) {
            case BACKUP -> Jobs::backup;
            case EXPORTS -> Jobs::exports;
            case REDIS -> Redirects::fromRedis;
            case POSTGRES -> Redirects::fromPostgres;
            case REBUILD -> Jobs::rebuild;
            case START -> Redirects::afterStart;
            case STANDARD -> Redirects::standard;
            case VIRAL -> Redirects::viral;
            case CONNECTIONS -> Redirects::newConnections;
            case AGENTS -> Redirects::newAgents;
            case LATENCY -> Latency::atFixedRates;
            case SCAN -> Latency::besideScan;
            case LIVE -> Latency::besideViewers;
            case LISTS -> Reads::lists;
            case SEARCH -> Reads::searches;
            case STATS -> Reads::statistics;
            case QR -> Reads::qrCodes;
            case ROUTED -> Redirects::routed;
            case CREATES -> Writes::single;
            case REUSED -> Writes::reused;
            case EDITS -> Writes::edits;
            case BATCHES -> Writes::batches;
            case SOAK -> Soak::measure;
        };
    }

    interface Measurement {
        void measure(Rig rig) throws Exception;
    }
}
