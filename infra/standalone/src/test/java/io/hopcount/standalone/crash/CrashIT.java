package io.hopcount.standalone.crash;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.schemas.Json;
import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.topic.Topics;
import io.hopcount.standalone.crash.Traffic.Link;
import io.hopcount.standalone.crash.Traffic.Visits;
import io.hopcount.testing.Answer;
import io.hopcount.testing.HopcountProcess;
import io.hopcount.testing.TopicReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The real process is killed three times under load, and then its state is checked against what clients were told. */
class CrashIT {
    private static final int KILLS = 3;
    private static final int ENDED_BY_SIGKILL = 137;
    private static final int VISITS_BEFORE_A_KILL = 2_000;
    private static final int LINKS_BEFORE_A_KILL = 100;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static HopcountProcess hopcount;
    private static Traffic traffic;
    private static List<Click> clicks;
    private static Map<String, Long> countedByLink;
    private static String printed = "";

    @BeforeAll
    static void crashUnderLoad() throws Exception {
        hopcount = HopcountProcess.start(Map.of());
        traffic = new Traffic(hopcount);
        for (int kill = 0; kill < KILLS; kill++) {
            long visits = traffic.answered();
            int links = traffic.acknowledged.size();
            CompletableFuture<Void> load = traffic.runUntilServerDies();
            // Once this round's clicks are arriving in the statistics, every stage has work in hand.
            await().atMost(PATIENCE)
                    .until(() -> load.isDone()
                            || (traffic.answered() > visits + VISITS_BEFORE_A_KILL
                                    && traffic.acknowledged.size() > links + LINKS_BEFORE_A_KILL
                                    && counted("") > visits + VISITS_BEFORE_A_KILL / 2));
            assertThat(load).as("the load is still running").isNotDone();
            assertThat(hopcount.descendants()).as("Postgres and Redis").hasSizeGreaterThan(2);
            assertThat(hopcount.kill()).isEqualTo(ENDED_BY_SIGKILL);
            load.join();
            printed += hopcount.output();
            hopcount.start();
        }
        awaitEverythingCounted();
        clicks = TopicReader.committed(hopcount.analystKafka(), Topics.CLICKS).stream()
                .map(record -> Json.MAPPER.readValue(record.value(), Click.class))
                .toList();
        countedByLink = new HashMap<>();
        traffic.visits.forEach(visits -> countedByLink.put(
                visits.link().id(), counted("?link=" + visits.link().id())));
    }

    /** The journal and the single partition keep their order, so this click is counted after all before it. */
    private static void awaitEverythingCounted() {
        Answer last = hopcount.api()
                .post("/links", Map.of("url", "https://example.com/last"))
                .expect(201);
        hopcount.visitor().get("/" + last.text("code")).expect(302);
        await().atMost(PATIENCE).until(() -> counted("?link=" + last.text("id")) == 1);
    }

    private static long counted(String filter) {
        return hopcount.api()
                .get("/stats" + filter)
                .expect(200)
                .json()
                .required("clicks")
                .asLong();
    }

    @AfterAll
    static void stop() throws Exception {
        hopcount.close();
    }

    @Test
    void everyAcknowledgedLinkExistsAndRedirects() throws IOException {
        for (Link link : traffic.acknowledged) {
            assertThat(hopcount.api().get("/links/" + link.id()).expect(200).text("url"))
                    .isEqualTo(link.url());
            assertThat(hopcount.visitor().get("/" + link.code()).expect(302).location())
                    .isEqualTo(link.url());
        }
        await().untilAsserted(() -> assertThat(
                        TopicReader.committed(hopcount.analystKafka(), Topics.LINK_EVENTS).stream()
                                .map(ConsumerRecord::key)
                                .collect(Collectors.toSet())
                                .containsAll(traffic.acknowledged.stream()
                                        .map(Link::id)
                                        .toList()))
                .as("every link is on link-events")
                .isTrue());
    }

    @Test
    void anAnsweredVisitIsCountedOnceAndAnUnansweredOneAtMostOnce() {
        assertThat(clicks.stream().map(Click::id).distinct().count()).isEqualTo(clicks.size());
        Map<String, Long> onTopic =
                clicks.stream().collect(groupingBy(click -> click.linkId().toString(), counting()));
        for (Visits visits : traffic.visits) {
            long answered = visits.answered().get();
            assertThat(onTopic.get(visits.link().id()))
                    .as("clicks on the topic for %s", visits)
                    .isBetween(answered, answered + visits.unanswered().get())
                    .as("clicks on the topic, against those in the statistics, for %s", visits)
                    .isEqualTo(countedByLink.get(visits.link().id()));
        }
    }

    @Test
    void noProcessIsLeftBehind() {
        hopcount.awaitNoOrphans();
    }

    @Test
    void noVisitorsAddressIsStored() throws Exception {
        // Four raw bytes would turn up by chance, so only the IPv6 address is also looked for in binary.
        String binary =
                new String(InetAddress.getByName(Traffic.ADDRESSES.get(1)).getAddress(), ISO_8859_1);
        List<String> spellings =
                Stream.concat(Traffic.ADDRESSES.stream(), Stream.of(binary)).toList();

        List<Path> files = new ArrayList<>();
        FileUtils.listFiles(hopcount.dataDir().toFile(), null, true).forEach(file -> files.add(file.toPath()));
        assertThat(files)
                .anyMatch(file -> file.toString().contains("journal"))
                .anyMatch(file -> file.endsWith("hopcount.log"));
        assertThat(files.stream().filter(file -> spellings.stream().anyMatch(bytesOf(file)::contains)))
                .isEmpty();
        assertThat(printed).doesNotContain(spellings);

        // Topics are compressed on disk.
        try (Admin admin = Admin.create(hopcount.kafka())) {
            for (String topic : admin.listTopics().names().get()) {
                assertThat(TopicReader.committed(hopcount.kafka(), topic, ISO_8859_1).stream()
                                .map(record -> record.key() + record.value())
                                .filter(text -> spellings.stream().anyMatch(text::contains)))
                        .as(topic)
                        .isEmpty();
            }
        }
    }

    private static String bytesOf(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (NoSuchFileException removedMeanwhile) {
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
