package io.hopcount.command;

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
        scanBasePackages = {"io.hopcount.command", "io.hopcount.access", "io.hopcount.problems"},
        nameGenerator = FullyQualifiedAnnotationBeanNameGenerator.class,
        proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class CommandService {
    public static void main(String[] args) {
        new SpringApplicationBuilder(CommandService.class)
                .properties("spring.config.name=api,command-service,application")
                .run(args);
    }

    @Bean
    FlywayMigrationInitializer commandMigrations(DataSource dataSource) {
        return new FlywayMigrationInitializer(Flyway.configure()
                .dataSource(dataSource)
                .schemas("command")
                .locations("classpath:db/command")
                .load());
    }
}
