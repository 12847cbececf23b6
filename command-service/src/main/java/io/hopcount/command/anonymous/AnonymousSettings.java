package io.hopcount.command.anonymous;

import jakarta.validation.constraints.Min;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * @param linksPerAddress in an hour
 * @param linksPerInstance new ones in an hour, from all addresses together
 */
@Validated
@ConfigurationProperties("hopcount.anonymous")
record AnonymousSettings(
        @DefaultValue("false") boolean enabled,
        @DefaultValue("10") @Min(1) int linksPerAddress,
        @DefaultValue("1000") @Min(1) int linksPerInstance) {}
