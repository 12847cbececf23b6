package io.hopcount.query;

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
        scanBasePackages = {"io.hopcount.query", "io.hopcount.access", "io.hopcount.problems"},
        nameGenerator = FullyQualifiedAnnotationBeanNameGenerator.class,
        proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class QueryService {
    public static void main(String[] args) {
        new SpringApplicationBuilder(QueryService.class)
                .properties("spring.config.name=api,query-service,application")
                .run(args);
    }

    @Bean
    FlywayMigrationInitializer queryMigrations(DataSource dataSource) {
        return new FlywayMigrationInitializer(Flyway.configure()
                .dataSource(dataSource)
                .schemas("query")
                .locations("classpath:db/query")
                .load());
    }
}
