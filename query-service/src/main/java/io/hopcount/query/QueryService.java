package io.hopcount.query;

import io.hopcount.startup.OwnSchema;
import io.hopcount.startup.ServiceProcess;
import javax.sql.DataSource;
import org.springframework.boot.autoconfigure.SpringBootApplication;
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
        ServiceProcess.run(QueryService.class, "api,query-service", args);
    }

    @Bean
    FlywayMigrationInitializer queryMigrations(DataSource dataSource) {
        return new FlywayMigrationInitializer(
                OwnSchema.migrations("query", dataSource).load());
    }
}
