package io.hopcount;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.hopcount");

    @ParameterizedTest
    @ValueSource(strings = {"command", "query", "analytics"})
    void onlyTheStandaloneProcessDependsOnAService(String service) {
        String own = "io.hopcount." + service + "..";
        noClasses()
                .that()
                .resideOutsideOfPackages(own, "io.hopcount.standalone..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(own)
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.hopcount.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** A package that matches no class fails too, so a renamed one cannot slip out of the rule. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "io.hopcount.command.link..",
                "io.hopcount.query.routing..",
                "io.hopcount.schemas.click..",
                "io.hopcount.schemas.link..",
                "io.hopcount.schemas.redirect.."
            })
    void theDomainKnowsNoFrameworkServerOrClock(String domain) {
        noClasses()
                .that()
                .resideInAPackage(domain)
                .and()
                .haveSimpleNameNotEndingWith("Topics")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "org.springframework..",
                        "jakarta.servlet..",
                        "org.apache.kafka..",
                        "java.sql..",
                        "javax.sql..",
                        "org.postgresql..",
                        "io.lettuce..",
                        "io.netty.."))
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }
}
