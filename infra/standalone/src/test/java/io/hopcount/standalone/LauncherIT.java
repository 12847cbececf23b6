package io.hopcount.standalone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.standalone.host.Ports;
import io.hopcount.testing.Api;
import io.hopcount.testing.HopcountProcess;
import io.hopcount.testing.HopcountProcess.Ended;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The process as an operator meets it. */
class LauncherIT {
    private static final int ENDED_BY_SIGINT = 130;

    /** One story, since each start takes seconds. */
    @Test
    void startsDrainsOnCtrlCAndStartsAgainWithEverything() throws Exception {
        try (HopcountProcess hopcount =
                HopcountProcess.start(Collections.singletonMap("hopcount.bootstrap-api-key", null))) {
            assertThat(hopcount.isReady()).isTrue();
            assertThat(hopcount.output())
                    .contains("localhost:" + hopcount.redirectPort(), "localhost:" + hopcount.appPort())
                    .doesNotContain(" INFO ", " WARN");
            assertThat(Files.getPosixFilePermissions(hopcount.dataDir()))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));

            Matcher curl = Pattern.compile("curl -X POST -H \"X-API-Key: (\\S+)\" \".*/api/v1(.*)\"")
                    .matcher(hopcount.output());
            assertThat(curl.find()).isTrue();
            Api api = hopcount.api().withKey(curl.group(1));
            String shortUrl = api.post(curl.group(2), null).body().strip();
            String path = shortUrl.substring(shortUrl.lastIndexOf('/'));

            assertRefusal(hopcount.run(), "Another Hopcount is using the data folder " + hopcount.dataDir());
            assertThat(hopcount.run("analyst").output()).contains("kcat -F", "postgresql://analyst:");

            hopcount.visitor().get(path).expect(302);
            assertThat(hopcount.pressCtrlC()).isEqualTo(ENDED_BY_SIGINT);
            assertThat(hopcount.output()).contains("Stopped.");
            hopcount.awaitNoOrphans();
            assertThat(hopcount.log())
                    .as("the servers stop only once the services have drained")
                    .containsSubsequence("Graceful shutdown complete", "Shutdown completed", "received fast shutdown")
                    .doesNotContain(api.key());

            hopcount.start();
            assertThat(hopcount.output()).doesNotContain(api.key(), "Your first API key");
            assertThat(hopcount.visitor().get(path).expect(302).location()).isEqualTo("https://example.com/");
            await().until(() ->
                    api.get("/stats").expect(200).json().get("clicks").asInt() == 2);
            try (Admin admin = Admin.create(hopcount.kafka())) {
                assertThat(admin.listGroups().all().get())
                        .as("analysts are kept out of only those groups that have the product's prefix")
                        .isNotEmpty()
                        .allMatch(group -> group.groupId().startsWith("hopcount"));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "hopcount.redirect-port, HOPCOUNT_REDIRECT_PORT",
        "hopcount.app-port, HOPCOUNT_APP_PORT",
        "hopcount.kafka-port, HOPCOUNT_KAFKA_PORT"
    })
    void namesAPortThatIsInUse(String setting, String variable) throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getByName(Ports.LOOPBACK));
                HopcountProcess hopcount = new HopcountProcess(Map.of(setting, "" + taken.getLocalPort()))) {
            assertRefusal(hopcount.run(), "Port " + taken.getLocalPort() + " is in use; free it, or set " + variable);
        }
    }

    @Test
    void namesASettingThatItCannotRead() throws Exception {
        try (HopcountProcess hopcount = new HopcountProcess(Map.of("hopcount.kafka-port", "ninety"))) {
            assertRefusal(hopcount.run(), "HOPCOUNT_KAFKA_PORT has a value that cannot be used");
        }
    }

    @Test
    void leavesAFolderOfOtherFilesAlone(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        try (HopcountProcess hopcount = new HopcountProcess(Map.of("hopcount.data-dir", folder.toString()))) {
            assertRefusal(hopcount.run(), "holds files that are not Hopcount's");
        }
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private static void assertRefusal(Ended ended, String words) {
        assertThat(ended.status()).isEqualTo(1);
        assertThat(ended.output().lines().filter(line -> !line.startsWith("Starting")))
                .singleElement()
                .asString()
                .contains(words);
    }
}
