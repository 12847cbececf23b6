package io.hopcount.command;

import io.hopcount.command.setup.FirstRun;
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
        FirstRun firstRun = new SpringApplicationBuilder(CommandService.class)
                .properties("spring.config.name=api,command-service,application")
                .run(args)
                .getBean(FirstRun.class);
        // No key is made here, since a service's output usually ends in a log. The link dies with its first use.
        firstRun.setupLink().ifPresent(link -> System.out.println("Make the first account at " + link));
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
