package io.hopcount.standalone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hopcount.standalone.host.Programs;
import io.hopcount.standalone.servers.AnalystFiles;
import io.hopcount.testing.Answer;
import io.hopcount.testing.HopcountProcess;
import io.hopcount.testing.Stack;
import io.hopcount.testing.TopicReader;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

@DisabledIfSystemProperty(named = "test.containers", matches = "true", disabledReason = "for the embedded servers")
class AnalystLoginsIT {
    private static final String INSUFFICIENT_PRIVILEGE = "42501";
    private static final Stack stack = Stack.shared();
    private static String linkId;

    @BeforeAll
    static void click() {
        Answer link = stack.newWorkspace().post("/links", Map.of("url", "https://example.com/analyst"));
        linkId = link.expect(201).text("id");
        stack.visitor().get("/" + link.text("code")).expect(302);
    }

    @ParameterizedTest
    @ValueSource(strings = {"clicks", "link-events", "link-totals"})
    void readsThePublicTopics(String topic) {
        await().untilAsserted(() ->
                assertThat(TopicReader.committed(kafka(), topic)).anyMatch(record -> linkId.equals(record.key())));
    }

    @Test
    void readsWithKcat() throws Exception {
        assumeTrue(Programs.onPath("kcat").isPresent(), "kcat is not installed");
        String config = stack.dataDir().resolve(AnalystFiles.KCAT).toString();
        await().until(() -> new ProcessBuilder("kcat", "-F", config, "-C", "-t", "clicks", "-e", "-q")
                .start()
                .inputReader(StandardCharsets.UTF_8)
                .lines()
                .toList()
                .toString()
                .contains(linkId));
    }

    @Test
    void joinsAGroupOfItsOwnButNoneOfTheProducts() throws Exception {
        try (KafkaConsumer<String, String> consumer = subscriber("warehouse")) {
            await().pollInSameThread()
                    .until(() -> !consumer.poll(Duration.ofMillis(100)).isEmpty());
            consumer.commitSync();
        }
        try (KafkaConsumer<String, String> consumer = subscriber("hopcount-anything")) {
            assertThatThrownBy(() -> consumer.poll(Duration.ofSeconds(30)))
                    .isInstanceOf(GroupAuthorizationException.class);
        }
    }

    @Test
    void seesNoOtherTopicAndChangesNothing() throws Exception {
        Map<String, Object> settings = kafka();
        settings.put("enable.idempotence", false);
        try (Admin admin = Admin.create(settings);
                var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            assertThat(admin.listTopics().names().get()).isSubsetOf("clicks", "link-events", "link-totals");
            assertThatThrownBy(() -> TopicReader.committed(settings, "link-events-heartbeat"))
                    .isInstanceOf(TopicAuthorizationException.class);
            for (Future<?> change : List.of(
                    producer.send(new ProducerRecord<>("clicks", "{}")),
                    admin.createTopics(List.of(new NewTopic("mine", 1, (short) 1)))
                            .all(),
                    admin.deleteTopics(List.of("clicks")).all())) {
                assertThatThrownBy(change::get).hasCauseInstanceOf(TopicAuthorizationException.class);
            }
        }
    }

    @Test
    void needsItsPasswords() throws Exception {
        Map<String, Object> settings = kafka();
        settings.compute("sasl.jaas.config", (name, login) -> login.toString().replace("password=\"", "password=\"x"));
        assertThatThrownBy(() -> TopicReader.committed(settings, "clicks"))
                .isInstanceOf(SaslAuthenticationException.class);

        DriverManagerDataSource postgres = postgres();
        postgres.setPassword("wrong");
        assertThatThrownBy(postgres::getConnection).hasMessageContaining("password authentication failed");
    }

    @Test
    void readsEveryReportingViewAndHasNoOtherRight() throws Exception {
        List<String> views = stack.jdbc()
                .sql("select viewname from pg_views where schemaname = 'reporting'")
                .query(String.class)
                .list();
        JdbcClient analyst = JdbcClient.create(postgres());
        await().untilAsserted(() -> assertThat(views)
                .isNotEmpty()
                .map(view -> analyst.sql("select count(*) from " + view)
                        .query(Long.class)
                        .single())
                .anyMatch(rows -> rows > 0));

        assertThat(stack.jdbc().sql("""
                        select c.oid::regclass::text
                        from pg_class c join pg_namespace n on n.oid = c.relnamespace
                        where n.nspname not in ('pg_catalog', 'information_schema') and c.relkind in ('r', 'p', 'v', 'm')
                          and (has_table_privilege('analyst', c.oid, 'insert, update, delete, truncate')
                            or has_table_privilege('analyst', c.oid, 'select') and n.nspname <> 'reporting')
                        """).query(String.class).list()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select * from command.api_keys",
                "delete from command.links",
                "create table reporting.mine (n int)",
                "create table public.mine (n int)",
                "create temporary table mine (n int)",
                "select lo_create(0)"
            })
    void isRefused(String sql) throws Exception {
        try (Connection connection = postgres().getConnection();
                Statement statement = connection.createStatement()) {
            assertThatThrownBy(() -> statement.execute(sql))
                    .isInstanceOfSatisfying(
                            SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo(INSUFFICIENT_PRIVILEGE));
        }
    }

    private static Map<String, Object> kafka() throws IOException {
        return HopcountProcess.analystKafka(stack.dataDir());
    }

    private static KafkaConsumer<String, String> subscriber(String group) throws IOException {
        Map<String, Object> settings = kafka();
        settings.putAll(Map.of("group.id", group, "auto.offset.reset", "earliest"));
        var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of("clicks"));
        return consumer;
    }

    private static DriverManagerDataSource postgres() throws IOException {
        URI url = URI.create(Files.readString(stack.dataDir().resolve(AnalystFiles.POSTGRES_URL))
                .strip());
        String[] login = url.getUserInfo().split(":", 2);
        return new DriverManagerDataSource(
                "jdbc:postgresql://" + url.getHost() + ":" + url.getPort() + url.getPath(), login[0], login[1]);
    }
}
