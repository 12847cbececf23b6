package io.hopcount.standalone.backup;

import static io.hopcount.standalone.backup.Operator.clickIds;
import static io.hopcount.standalone.backup.Operator.database;
import static io.hopcount.standalone.backup.Operator.stats;
import static io.hopcount.standalone.backup.Operator.succeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.integrations.Site;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.click.CountingTopics;
import io.hopcount.schemas.topic.Topics;
import io.hopcount.testing.Api;
import io.hopcount.testing.HopcountProcess;
import io.hopcount.testing.TopicReader;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** One instance is backed up under load and again when stopped; the backups are restored elsewhere. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class BackupIT {
    private static final int EXPIRED_CLICKS = 7;
    private static final String EMAIL = "operator@example.com";
    private static final String DEFINITIONS = """
                    select indexdef from pg_indexes where schemaname <> 'pg_catalog'
                    union all select pg_get_constraintdef(oid) from pg_constraint where contype = 'f'""";

    @TempDir
    static Path files;

    private static Site receiver;
    private static HopcountProcess restored;
    private static Api otherWorkspace;
    private static Load load;
    private static List<Load.Link> linksBefore;
    private static Set<String> clicksBefore;
    private static long visitsBefore;
    private static List<String> definitions;

    @BeforeAll
    static void backUpAndRestore() throws Exception {
        receiver = new Site();
        try (HopcountProcess source = HopcountProcess.start(Map.of("hopcount.click-partitions", "3"))) {
            createAccount(source);
            otherWorkspace = source.newWorkspace();
            letSomeClicksExpire(source);
            source.api()
                    .post("/webhooks", Map.of("url", receiver.url("/hook"), "events", List.of("clicks")))
                    .expect(201);
            backUpUnderLoad(source);
            await().until(() -> stats(source.api(), "").get("clicks").asLong() == load.visits.get());
            assertThat(source.run("rebuild").output()).contains("stop it first");
            definitions = JdbcClient.create(database(source, "hopcount"))
                    .sql(DEFINITIONS)
                    .query(String.class)
                    .list();

            CompletableFuture<String> stoppedBackup = new SimpleAsyncTaskExecutor().submitCompletable(() -> {
                source.pressCtrlC();
                return succeed(source, "backup", file("stopped"));
            });
            try {
                restored = new HopcountProcess(Map.of());
                succeed(restored, "restore", file("running"));
                restored.start();
            } finally {
                stoppedBackup.join();
            }
        }
    }

    private static void createAccount(HopcountProcess source) throws IOException {
        String token = source.output().replaceFirst("(?s).*/setup#(\\S+).*", "$1");
        source.api()
                .withKey(null)
                .post(
                        "/auth/setup",
                        Map.of("token", token, "email", EMAIL, "name", "O", "password", "correct horse battery"))
                .expect(204);
    }

    private static void letSomeClicksExpire(HopcountProcess source) throws Exception {
        String path = "/" + Load.create(otherWorkspace).code();
        for (int n = 0; n < EXPIRED_CLICKS; n++) {
            source.visitor().get(path).expect(302);
        }
        await().until(() -> stats(otherWorkspace, "").get("clicks").asLong() == EXPIRED_CLICKS);
        var last = TopicReader.committed(source.kafka(), Topics.CLICKS).get(EXPIRED_CLICKS - 1);
        try (Admin admin = Admin.create(source.kafka())) {
            var partition = new TopicPartition(Topics.CLICKS, last.partition());
            admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(last.offset() + 1)))
                    .all()
                    .get();
        }
    }

    /** The sink is held up meanwhile, so that the backup has clicks at every stage of being counted. */
    private static void backUpUnderLoad(HopcountProcess source) throws Exception {
        try (Load running = new Load(source);
                Connection blocker = database(source, "hopcount").getConnection()) {
            load = running;
            await().until(() -> stats(source.api(), "").get("clicks").asLong() > 100);
            blocker.setAutoCommit(false);
            blocker.createStatement().execute("select from analytics.sink_positions for update");
            clicksBefore = Set.copyOf(clickIds(source));
            linksBefore = List.copyOf(load.links);
            visitsBefore = load.visits.get();
            succeed(source, "backup", file("running"));
        }
    }

    @AfterAll
    static void stop() throws Exception {
        receiver.close();
        if (restored != null) {
            restored.close();
        }
    }

    @Test
    void linksKeysAndAccountsAreBack() throws Exception {
        for (Load.Link link : linksBefore) {
            assertThat(restored.visitor().head("/" + link.code()).location()).isEqualTo(link.url());
        }
        assertThat(restored.api().get("/links/" + linksBefore.get(0).id()).text("title"))
                .isEqualTo("a\\b \"ü\"");
        assertThat(stats(otherWorkspace.at(restored), "").get("clicks").asLong())
                .isEqualTo(EXPIRED_CLICKS);
        assertThat(succeed(restored, "recover", EMAIL))
                .contains("localhost:" + restored.appPort())
                .doesNotContain("DEBUG");
        await().untilAsserted(() -> assertThat(lastValues(Topics.LINK_EVENTS).keySet())
                .containsExactlyInAnyOrderElementsOf(column("hopcount", "select id from command.links")));
    }

    @Test
    @Order(1) // before other tests add visits
    void everyClickIsCountedOnceAndCountingGoesOn() throws Exception {
        Load.Link busy = linksBefore.get(0);
        Instant now = Instant.now();
        restored.visitor().get("/" + busy.code()).expect(302);
        Instant visited = Instant.now();
        await().until(() -> Instant.parse(
                        stats(restored.api(), "").get("countedThrough").asString())
                .isAfter(visited));

        List<String> clicks = clickIds(restored);
        assertThat(clicks).doesNotHaveDuplicates().containsAll(clicksBefore).hasSizeGreaterThan((int) visitsBefore);
        assertThat(stats(restored.api(), "").get("clicks").asLong()).isEqualTo(clicks.size());
        Map<String, JsonNode> totals = lastValues(CountingTopics.LINK_TOTALS);
        assertThat(totals.entrySet().stream()
                        .map(total -> total.getKey() + " " + total.getValue().get("clicks") + " "
                                + total.getValue().get("visitors")))
                .containsExactlyInAnyOrderElementsOf(column(
                        "hopcount", "select concat_ws(' ', link_id, clicks, visitors) from analytics.link_totals"));
        assertThat(column("hopcount", "select id from command.links")).containsAll(totals.keySet());

        JsonNode busyStats = stats(restored.api(), "?link=" + busy.id());
        assertThat(busyStats.get("clicks").asLong())
                .isEqualTo(totals.get(busy.id()).get("clicks").asLong());
        assertThat(busyStats.get("visitors").asLong())
                .as("one visitor, under the old salt and the new, and perhaps past midnight")
                .isBetween(2L, LocalTime.ofInstant(now, ZoneOffset.UTC).toSecondOfDay() < 600 ? 3L : 2L);
        await().untilAsserted(() -> assertThat(receiver.calls("/hook").stream()
                        .flatMap(call -> call.json().findValuesAsString("id").stream())
                        .collect(Collectors.toSet()))
                .containsAll(clicks));
        assertThat(
                        column(
                                "hopcount",
                                "select jsonb_path_query(body::jsonb, 'strict $.**.clicks[*].id') #>> '{}' from command.webhook_messages"))
                .as("clicks queued for the webhook")
                .doesNotHaveDuplicates()
                .isSubsetOf(clicks)
                .isNotEmpty();
        assertThat(restored.api()
                        .get("/exports/clicks?from=2026-01-01")
                        .expect(200)
                        .header("Hopcount-Retained-From"))
                .isNotNull();
    }

    @Test
    void noCodeIsIssuedAgain() throws Exception {
        assertThat(Load.create(restored.api()).code())
                .isNotIn(load.links.stream().map(Load.Link::code).toList());
        assertThat(column(
                        "hopcount",
                        "select last_value > command.code_counter_floor() + 900000000 from command.code_counter"))
                .containsExactly("t");
    }

    @Test
    void theSaltsStayOut() throws IOException {
        try (ZipFile zip = new ZipFile(file("running"))) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains("tables/command.code_secret")
                    .noneMatch(name -> name.contains("salt"));
        }
    }

    @Test
    void aStoppedInstanceMovesToAnOutsideDatabaseAndIsRebuiltThere() throws Exception {
        try (HopcountProcess moved = onNewDatabase("moved")) {
            succeed(moved, "restore", file("stopped"));
            assertThat(column("moved", "select count(*) from command.links"))
                    .containsExactly("" + (load.links.size() + 1));
            assertThat(column("moved", "select sum(clicks) from analytics.link_totals"))
                    .containsExactly("" + (load.visits.get() + EXPIRED_CLICKS));
            assertThat(column("moved", DEFINITIONS)).containsExactlyInAnyOrderElementsOf(definitions);
            assertThat(moved.run("restore", file("stopped")).output()).contains("The database is not empty");

            List<String> epoch = column("moved", "select id from query.cache_epoch");
            assertThat(epoch).isNotEqualTo(column("hopcount", "select id from query.cache_epoch"));
            String code = "where folded = lower('" + linksBefore.get(0).code() + "') ";
            column("moved", "update command.codes set holders = '[]' " + code + "returning folded");
            assertThat(succeed(moved, "rebuild")).contains("Mended: links 0, codes 1, tag counts 0");
            assertThat(column("moved", "select holders from command.codes " + code)
                            .get(0))
                    .contains(linksBefore.get(0).url());
            assertThat(column("moved", "select id from query.cache_epoch")).isNotEqualTo(epoch);
        }
    }

    @Test
    void aRestoreThatFailsLeavesNothingThatStarts() throws Exception {
        byte[] whole = Files.readAllBytes(Path.of(file("running")));
        Files.write(Path.of(file("cut")), Arrays.copyOf(whole, whole.length / 2));
        // Its checksums are right, so it fails only once the tables are loaded.
        try (var zip = FileSystems.newFileSystem(Files.write(Path.of(file("failing")), whole))) {
            Files.write(zip.getPath(Manifest.CLICKS), new byte[] {1});
        }
        try (HopcountProcess target = onNewDatabase("failed")) {
            HopcountProcess.Ended cut = target.run("restore", file("cut"));
            assertThat(cut.status()).isEqualTo(1);
            assertThat(cut.output()).contains("not a whole Hopcount backup").hasLineCount(1);
            assertThat(target.dataDir()).doesNotExist();

            assertThat(target.run("restore", file("failing")).output()).contains("The restore failed");
            assertThat(target.run("run").output()).contains("A restore did not finish here");
        }
        assertThat(restored.run("restore", file("running")).output()).contains("is not empty");
    }

    private static HopcountProcess onNewDatabase(String name) throws IOException {
        DriverManagerDataSource database = database(restored, name);
        JdbcClient.create(database(restored, "hopcount"))
                .sql("create database " + name)
                .update();
        return new HopcountProcess(Map.of(
                "spring.datasource.url", database.getUrl(),
                "spring.datasource.username", database.getUsername(),
                "spring.datasource.password", database.getPassword()));
    }

    private static List<String> column(String database, String sql) throws IOException {
        return JdbcClient.create(database(restored, database))
                .sql(sql)
                .query((row, n) -> row.getString(1))
                .list();
    }

    private static String file(String name) {
        return files.resolve(name).toString();
    }

    private static Map<String, JsonNode> lastValues(String topic) throws IOException {
        Map<String, JsonNode> last = new HashMap<>();
        TopicReader.committed(restored.analystKafka(), topic)
                .forEach(record -> last.put(record.key(), Json.MAPPER.readTree(record.value())));
        return last;
    }
}
