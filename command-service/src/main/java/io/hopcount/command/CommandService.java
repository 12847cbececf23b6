package io.hopcount.command;

import io.hopcount.command.setup.FirstRun;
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
        scanBasePackages = {"io.hopcount.command", "io.hopcount.access", "io.hopcount.problems"},
        nameGenerator = FullyQualifiedAnnotationBeanNameGenerator.class,
        proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class CommandService {
    public static void main(String[] args) {
        FirstRun firstRun = ServiceProcess.run(CommandService.class, "api,command-service", args)
                .getBean(FirstRun.class);
        // No key is made here, since a service's output usually ends in a log. The link dies with its first use.
        firstRun.setupLink().ifPresent(link -> System.out.println("Make the first account at " + link));
    }

    @Bean
    FlywayMigrationInitializer commandMigrations(DataSource dataSource) {
        return new FlywayMigrationInitializer(
                OwnSchema.migrations("command", dataSource).load());
    }
}
