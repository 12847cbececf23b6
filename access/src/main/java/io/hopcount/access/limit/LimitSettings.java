package io.hopcount.access.limit;

import jakarta.validation.constraints.Positive;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/** The numbers are calls a minute. */
@Validated
@ConfigurationProperties("hopcount")
record LimitSettings(
        @DefaultValue("true") boolean rateLimitEnabled,
        @DefaultValue("600") @Positive int rateLimitWrites,
        @DefaultValue("6000") @Positive int rateLimitReads,
        @DefaultValue("300") @Positive int rateLimitStrangers,
        @DefaultValue("100ms") @DurationMin(millis = 1) Duration rateLimitRedisWait) {}
