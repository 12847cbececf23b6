package io.hopcount.standalone.servers;

/** Where, in the data folder, the analysts' read-only logins are written. */
public final class AnalystFiles {
    public static final String KCAT = "analyst/kcat.conf";
    public static final String KAFKA_CLIENT = "analyst/kafka.properties";
    public static final String POSTGRES_URL = "analyst/postgres.url";

    private AnalystFiles() {}
}
