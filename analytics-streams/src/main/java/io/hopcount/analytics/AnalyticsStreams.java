package io.hopcount.analytics;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationInitializer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.FullyQualifiedAnnotationBeanNameGenerator;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication(
        scanBasePackages = "io.hopcount.analytics",
        nameGenerator = FullyQualifiedAnnotationBeanNameGenerator.class,
        proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class AnalyticsStreams {
    public static void main(String[] args) {
        new SpringApplicationBuilder(AnalyticsStreams.class)
                .properties("spring.config.name=analytics-streams,application")
                .run(args);
    }

    @Bean
    FlywayMigrationInitializer analyticsMigrations(DataSource dataSource) {
        return new FlywayMigrationInitializer(Flyway.configure()
                .dataSource(dataSource)
                .schemas("analytics")
                .locations("classpath:db/analytics")
                .load());
    }
}
