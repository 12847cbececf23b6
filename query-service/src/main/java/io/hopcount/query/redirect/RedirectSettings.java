package io.hopcount.query.redirect;

import java.net.InetAddress;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param redirectThreads event loops; 0 takes half of the processors, as counting needs the rest */
@ConfigurationProperties("hopcount")
record RedirectSettings(
        @DefaultValue("127.0.0.1") InetAddress bindAddress,
        @DefaultValue("8080") int redirectPort,
        @DefaultValue("0") int redirectThreads) {

    int eventLoops() {
        return redirectThreads > 0
                ? redirectThreads
                : Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    }
}
