package io.hopcount.query.database;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param url of a streaming replica, which has the primary's logins; empty for none
 * @param maxWait how long a read waits for the replica to catch up, before it goes to the primary
 */
@ConfigurationProperties("hopcount.replica")
record ReplicaSettings(
        @DefaultValue("") String url, @DefaultValue("100ms") Duration maxWait) {
    ReplicaSettings {
        if (!url.isEmpty() && !url.startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException("HOPCOUNT_REPLICA_URL must look like jdbc:postgresql://host/database.");
        }
    }
}
