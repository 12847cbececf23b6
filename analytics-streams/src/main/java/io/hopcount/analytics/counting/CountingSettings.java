package io.hopcount.analytics.counting;

import java.nio.file.Path;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

@ConfigurationProperties("hopcount")
record CountingSettings(@DefaultValue("./data") String dataDir) {

    Path stateDir() {
        return Path.of(dataDir, "streams");
    }
}
