package io.hopcount.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.Json;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.springframework.core.io.ClassPathResource;
import org.tukaani.xz.XZInputStream;

/** The licence plugin knows only what a library's POM declares. This finds the rest, and wants it credited. */
class LicencesTest {
    private static final Path FOLDER = Path.of("target/classes/META-INF/licenses");
    private static final Set<String> NEEDS_NO_TEXT = Set.of("Apache-2.0", "MIT-0", "0BSD");
    private static final Pattern OWN_TERMS = Pattern.compile("(?i)(^|/)licen[sc]e(\\.txt|\\.md)?$");
    private static final Pattern NOT_JAVA =
            Pattern.compile("\\.(so|dll|dylib|exe|txz|mmdb)$|publicsuffix/|/com/google/protobuf/");

    private static String credits;
    private static List<Library> libraries;

    private record Library(String name, List<String> licences, List<String> files) {
        static Library of(String line) {
            String[] columns = line.split(" \\| ", -1);
            String[] coordinates = columns[0].split(":", -1);
            String folder = String.join("/", coordinates[0].replace('.', '/'), coordinates[1], coordinates[2], "");
            List<String> files = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .filter(jar -> jar.contains(folder))
                    .flatMap(jar -> entries(jar).stream())
                    .toList();
            assertThat(files).as("the files of %s", columns[0]).isNotEmpty();
            return new Library(
                    coordinates[1].replaceFirst("-(linux|darwin)-.*", ""), List.of(columns[1].split("; ")), files);
        }

        boolean holds(Pattern file) {
            return files.stream().anyMatch(file.asPredicate());
        }
    }

    @BeforeAll
    static void read() throws IOException {
        credits = Files.readString(FOLDER.resolve("README.md"), UTF_8);
        libraries = Files.readAllLines(FOLDER.resolve("libraries.txt"), UTF_8).stream()
                .filter(line -> line.contains(" | "))
                .map(Library::of)
                .toList();
    }

    @Test
    void aLibraryWithoutItsOwnTermsIsCredited() {
        assertCredited(libraries.stream()
                .filter(library -> library.licences().stream().noneMatch(NEEDS_NO_TEXT::contains))
                .filter(library -> !library.holds(OWN_TERMS))
                .map(Library::name));
    }

    @Test
    void aLibraryWithProgramsOrOthersDataInsideIsCredited() {
        assertCredited(
                libraries.stream().filter(library -> library.holds(NOT_JAVA)).map(Library::name));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void theLibrariesInsidePostgresAreCredited() throws IOException {
        Pattern shared = Pattern.compile("lib/(lib[^/.]+)\\.so.*");
        Set<String> names = new TreeSet<>();
        try (var tar = new TarArchiveInputStream(
                new XZInputStream(new ClassPathResource("postgres-linux-x86_64.txz").getInputStream()))) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                var library = shared.matcher(entry.getName());
                if (library.matches()) {
                    names.add(library.group(1));
                }
            }
        }
        assertCredited(names.stream());
    }

    @Test
    void theQueryServicesDataIsCredited() {
        var packages = Json.MAPPER.readTree(Path.of("../../query-service/package.json"));
        assertCredited(packages.required("dependencies").propertyNames().stream());
    }

    @Test
    void everyTextThatTheCreditsNameIsShipped() {
        assertThat(Pattern.compile("]\\(([\\w.-]+)\\)").matcher(credits).results())
                .isNotEmpty()
                .allSatisfy(link -> assertThat(FOLDER.resolve(link.group(1))).isNotEmptyFile());
    }

    private static void assertCredited(Stream<String> names) {
        List<String> bundled = names.toList();
        assertThat(bundled).isNotEmpty();
        assertThat(bundled.stream().filter(name -> !credits.contains("`" + name + "`")))
                .as("what licenses/README.md must name")
                .isEmpty();
    }

    private static List<String> entries(String jar) {
        try (ZipFile zip = new ZipFile(jar)) {
            return zip.stream().map(ZipEntry::getName).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
