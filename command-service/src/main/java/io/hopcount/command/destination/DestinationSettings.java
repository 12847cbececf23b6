package io.hopcount.command.destination;

import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param allowedSchemes accepted beside http, https, mailto and tel */
@ConfigurationProperties("hopcount")
record DestinationSettings(@DefaultValue Set<String> allowedSchemes) {}
