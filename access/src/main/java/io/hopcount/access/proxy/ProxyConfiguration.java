package io.hopcount.access.proxy;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(ProxyConfiguration.Settings.class)
class ProxyConfiguration {

    /** @param trustedProxies addresses and CIDR ranges; set but empty, no peer is trusted */
    @ConfigurationProperties("hopcount")
    record Settings(@DefaultValue({"127.0.0.0/8", "::1"}) List<String> trustedProxies) {}

    @Bean
    ClientAddresses clientAddresses(Settings settings) {
        return new ClientAddresses(settings.trustedProxies());
    }
}
