package io.hopcount.analytics.increment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.Dimension;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class IncrementRecordsTest {
    private final IncrementRecords records = new IncrementRecords();

    @Test
    void aLargeBatchOfTheLongestValuesComesBackWhole() {
        Increments sent = increments(5000);

        List<byte[]> encoded = records.encode(sent);

        Increments received = new Increments();
        encoded.forEach(record -> received.addAll(IncrementRecords.decode(record)));
        assertThat(encoded).hasSizeGreaterThan(1);
        assertThat(describe(received)).isEqualTo(describe(sent));
        assertThat(received.purged()).isEqualTo(sent.purged());
    }

    @Test
    void aRecordThatIsCutShortIsRefused() {
        byte[] record = records.encode(increments(1)).get(0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> IncrementRecords.decode(Arrays.copyOf(record, record.length - 1)));
    }

    private static Increments increments(int cells) {
        Increments increments = new Increments();
        for (int i = 0; i < cells; i++) {
            String value = String.valueOf((char) ('語' + i % 7)).repeat(Click.MAX_VALUE_LENGTH);
            var combination = Combination.of(new UUID(0, 1), Collections.nCopies(Dimension.ALL.size(), value));
            Counts counts = increments.at(new UUID(1, i), combination, 2_000_000 + i);
            counts.clicks = i + 3L;
            counts.visitors = 2;
            counts.bots = 1;
            counts.lastClickMillis = 1_800_000_000_000L + i;
            increments.purge(new UUID(2, i));
        }
        return increments;
    }

    private static Set<List<Object>> describe(Increments increments) {
        return increments.cells().entrySet().stream()
                .map(cell -> List.<Object>of(
                        cell.getKey(),
                        cell.getKey().combination().values(),
                        cell.getValue().clicks,
                        cell.getValue().visitors,
                        cell.getValue().bots,
                        cell.getValue().lastClickMillis))
                .collect(Collectors.toSet());
    }
}
