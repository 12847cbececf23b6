package io.hopcount.command.destination;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class DestinationConfiguration {
    @Bean
    Destinations destinations(DestinationSettings settings) {
        return new Destinations(settings.allowedSchemes());
    }
}
