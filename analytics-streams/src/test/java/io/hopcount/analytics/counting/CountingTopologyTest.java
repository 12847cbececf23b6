package io.hopcount.analytics.counting;

import static io.hopcount.analytics.counting.Clicks.LINK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.temporal.ChronoUnit.DAYS;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.analytics.increment.Combination;
import io.hopcount.analytics.increment.IncrementRecords;
import io.hopcount.analytics.increment.Increments;
import io.hopcount.analytics.kafka.DeadLetters;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.CountingTopics;
import io.hopcount.schemas.click.Dimension;
import io.hopcount.schemas.click.LinkTotals;
import io.hopcount.schemas.topic.Topics;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestOutputTopic;
import org.apache.kafka.streams.TopologyTestDriver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountingTopologyTest {
    private static final Instant NOON = Instant.parse("2027-01-20T12:00:00Z");

    private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
    private TopologyTestDriver driver;

    @BeforeEach
    void start(@TempDir Path state) {
        Properties config = new Properties();
        config.put(StreamsConfig.STATE_DIR_CONFIG, state.toString());
        config.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, BoundedRocksDb.class);
        driver = new TopologyTestDriver(CountingTopology.build(new DeadLetters(meters)), config, NOON);
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    @Test
    void aPersonIsOneVisitorForEachUtcDay() {
        arrive(NOON, Clicks.by(1, NOON), Clicks.by(1, NOON), Clicks.by(2, NOON), Clicks.by(1, NOON.minus(1, DAYS)));

        assertThat(totals()).isEqualTo(new LinkTotals(LINK, Clicks.WORKSPACE, 4, 3, 0, NOON));
    }

    @Test
    void aClickOverAWeekLateIsAClickOnly() {
        Instant weekAgo = NOON.minus(7, DAYS);
        arrive(weekAgo, Clicks.by(1, weekAgo));

        arrive(NOON, Clicks.by(1, weekAgo), Clicks.by(2, weekAgo), Clicks.by(3, weekAgo.minusMillis(1)));

        assertThat(totals())
                .extracting(LinkTotals::clicks, LinkTotals::visitors)
                .containsExactly(4L, 2L);
    }

    @Test
    void aClickDatedInTheFutureHarmsNothing() {
        arrive(NOON, Clicks.by(1, NOON), Clicks.by(1, NOON.plus(9000, DAYS)), Clicks.by(1, NOON), Clicks.by(2, NOON));

        assertThat(totals()).isEqualTo(new LinkTotals(LINK, Clicks.WORKSPACE, 4, 3, 0, NOON));
        assertThat(days().of(LINK, NOON.toEpochMilli(), NOON.toEpochMilli()).addVisitor(2))
                .isFalse();
    }

    @Test
    void malformedRecordsGoToTheDeadLettersAndCountingGoesOn() {
        String good = Json.MAPPER.writeValueAsString(Clicks.by(1, NOON));
        List<String> bad = Arrays.asList(
                "not json",
                "",
                "null",
                "[]",
                "{}",
                null,
                good.replace(NOON.toString(), "noon"),
                good.replace("2027", "+99999"),
                good.replace("0000000000000001", "somebody"),
                good.replace(LINK.toString(), "menu"));

        bad.forEach(value -> send(Topics.CLICKS, value, NOON));
        send(Topics.LINK_EVENTS, "{}", NOON);
        send(Topics.CLICKS, good, NOON);

        var letters = output(CountingTopics.DEAD_LETTERS).readRecordsToList();
        assertThat(letters).hasSize(bad.size() + 1);
        assertThat(letters.get(0).value()).isEqualTo("not json");
        assertThat(new String(letters.get(1).headers().lastHeader("source").value(), UTF_8))
                .isEqualTo("clicks/0/1");
        assertThat(meters.counter("hopcount.dead.letters", "topic", "clicks").count())
                .isEqualTo(bad.size());
        assertThat(totals().clicks()).isEqualTo(1);
    }

    @Test
    void aPurgedLinkIsErasedAndCountedNoMore() {
        arrive(NOON, Clicks.by(1, NOON));
        send(Topics.LINK_EVENTS, "{\"event\":{\"type\":\"edited\",\"title\":\"purged\"}}", NOON);
        assertThat(increments().purged()).isEmpty();

        send(Topics.LINK_EVENTS, "{\"event\":{\"type\":\"purged\"}}", NOON);
        arrive(NOON, Clicks.by(2, NOON));

        Increments afterwards = increments();
        assertThat(afterwards.purged()).containsExactly(LINK);
        assertThat(afterwards.cells()).isEmpty();
        assertThat(output(CountingTopics.LINK_TOTALS).readValuesToList())
                .hasSize(2)
                .last()
                .isNull();
    }

    @Test
    void visitorsAreRememberedThroughAnyLossOfTheCache() {
        Random random = new Random(1);
        Set<Long> seen = new HashSet<>();
        long now = NOON.toEpochMilli();
        for (int round = 0; round < 20; round++) {
            LinkDays days = days();
            for (int i = 0; i < 3000; i++) {
                long visitor = random.nextInt(20_000) * (random.nextBoolean() ? 1L << 40 : 0x9E3779B97F4A7C15L);
                assertThat(days.of(LINK, now, now).addVisitor(visitor)).isEqualTo(seen.add(visitor));
            }
            days.save(now);
        }
    }

    @Test
    void aMillionDifferentValuesGiveABoundedNumberOfCombinations() {
        Combinations combinations = new Combinations();
        LinkDays days = new LinkDays(driver.getWindowStore(LinkDays.STORE), combinations);
        LinkDay day = days.of(LINK, NOON.toEpochMilli(), NOON.toEpochMilli());
        Random random = new Random(1);
        Set<Combination> admitted = new HashSet<>();

        // Each click brings a new browser, referrer and campaign, or a new mix of early ones.
        for (int i = 0; i < 450_000; i++) {
            boolean mix = i > 2000 && i % 4 == 0;
            Click click = Clicks.with(
                    i,
                    NOON,
                    "C" + random.nextInt(250),
                    "b" + (mix ? random.nextInt(900) : i),
                    "r" + (mix ? random.nextInt(900) : i),
                    "c" + i);
            Combination combination = day.admit(combinations.of(click));
            admitted.add(combination);
            assertThat(combination.value(Dimension.COUNTRY).equals(click.country()))
                    .isTrue();
        }

        assertThat(admitted).hasSizeBetween(LinkDay.MAX_COMBINATIONS, LinkDay.MAX_COMBINATIONS + 250);
        assertThat(admitted.stream()
                        .map(combination -> combination.value(Dimension.REFERRER))
                        .distinct())
                .hasSize(LinkDay.MAX_VALUES + 1);
        assertThat(days.isFull()).isFalse();
    }

    @Test
    void endlessLinksFillTheCacheOnlyUntilItIsSaved() {
        LinkDays days = days();
        long now = NOON.toEpochMilli();
        for (long link = 0; link < 100_000 && !days.isFull(); link++) {
            days.of(new UUID(0, link), now, now);
        }
        assertThat(days.isFull()).isTrue();

        days.save(now);

        assertThat(days.isFull()).isFalse();
    }

    private LinkDays days() {
        return new LinkDays(driver.getWindowStore(LinkDays.STORE), new Combinations());
    }

    private void arrive(Instant at, Click... clicks) {
        for (Click click : clicks) {
            send(Topics.CLICKS, Json.MAPPER.writeValueAsString(click), at);
        }
    }

    private void send(String topic, String value, Instant at) {
        driver.createInputTopic(topic, new StringSerializer(), new StringSerializer())
                .pipeInput(LINK.toString(), value, at);
    }

    private TestOutputTopic<String, String> output(String topic) {
        return driver.createOutputTopic(topic, new StringDeserializer(), new StringDeserializer());
    }

    private LinkTotals totals() {
        String last = output(CountingTopics.LINK_TOTALS).readKeyValuesToMap().get(LINK.toString());
        return Json.MAPPER.readValue(last, LinkTotals.class);
    }

    private Increments increments() {
        Increments sum = new Increments();
        driver.createOutputTopic(IncrementRecords.TOPIC, new StringDeserializer(), new ByteArrayDeserializer())
                .readValuesToList()
                .forEach(record -> sum.addAll(IncrementRecords.decode(record)));
        return sum;
    }
}
