package io.hopcount.query.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

class MemoryCodesTest {
    private static final CodeKey KEY = CodeKey.of("", "menu");

    private final MemoryCodes memory = memory();

    @Test
    void missesForOneCodeShareOneLoad() {
        List<Load> started = new ArrayList<>();
        Load first = memory.join(KEY, started::add);

        assertThat(memory.join(KEY, started::add)).isSameAs(first);
        assertThat(started).hasSize(1);
    }

    @Test
    void aChangeThatOvertakesALoadWins() {
        Load load = memory.join(KEY, started -> {});
        memory.apply(version(2));
        memory.complete(load, version(1));

        assertThat(load.answer()).isCompletedWithValue(new Lookup.Found(version(2)));
        assertThat(memory.get(KEY).entry()).isEqualTo(version(2));
    }

    @Test
    void aLoadThatNoServerAnsweredIsNotRememberedAsUnknown() {
        Load load = memory.join(KEY, started -> {});
        memory.giveUp(load, null);

        assertThat(load.answer()).isCompletedWithValue(Lookup.UNAVAILABLE);
        assertThat(memory.wasJustUnknown(KEY)).isFalse();
    }

    @Property(seed = "4")
    void neverGoesBackInTime(@ForAll List<@IntRange(min = 3, max = 60) Integer> deliveries) {
        MemoryCodes codes = memory();
        codes.complete(codes.join(KEY, started -> {}), version(1));
        long highest = 1;
        for (int delivery : deliveries) {
            CodeEntry entry = version(delivery / 3);
            switch (delivery % 3) {
                case 0 -> codes.apply(entry);
                case 1 -> codes.complete(codes.join(KEY, started -> {}), entry);
                default -> codes.giveUp(codes.join(KEY, started -> {}), entry);
            }
            highest = Math.max(highest, entry.version());
            assertThat(codes.get(KEY).entry().version()).isEqualTo(highest);
        }
    }

    @Test
    void entriesAreBelievedWhileTheFeedCoversThemAndOtherwiseBriefly() {
        Freshness freshness = new Freshness();
        long second = Duration.ofSeconds(1).toNanos();
        freshness.confirm(100 * second, 500 * second);

        assertThat(freshness.canBelieve(101 * second, 509 * second)).isTrue();
        assertThat(freshness.canBelieve(99 * second, 501 * second)).isFalse();
        assertThat(freshness.canBelieve(101 * second, 511 * second)).isFalse();
        assertThat(freshness.canBelieve(505 * second, 511 * second)).isTrue();
    }

    private static MemoryCodes memory() {
        return new MemoryCodes(new LookupSettings(DataSize.ofMegabytes(1), Duration.ofHours(1)));
    }

    private static CodeEntry version(long version) {
        return new CodeEntry(KEY, version, List.of());
    }
}
