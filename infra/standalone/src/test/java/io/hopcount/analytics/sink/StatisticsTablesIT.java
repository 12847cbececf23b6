package io.hopcount.analytics.sink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopcount.analytics.increment.Combination;
import io.hopcount.analytics.increment.Increments;
import io.hopcount.schemas.click.Dimension;
import io.hopcount.testing.Stack;
import java.util.Collections;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataAccessException;

class StatisticsTablesIT {
    private final Stack stack = Stack.shared();
    private final StatisticsTables tables = stack.bean(StatisticsTables.class);
    private final String topicId = UUID.randomUUID().toString();
    private final UUID link = UUID.randomUUID();
    private final Combination combination =
            Combination.of(UUID.randomUUID(), Collections.nCopies(Dimension.ALL.size(), Dimension.UNKNOWN));

    @Test
    void ofSeveralSinksThatReadTheSameIncrementsOneWrites() {
        long start = tables.position(topicId);

        long winners = IntStream.range(0, 4)
                .parallel()
                .filter(sink -> tables.write(topicId, start, 10, clicks(3)))
                .count();

        assertThat(winners).isEqualTo(1);
        assertThat(tables.position(topicId)).isEqualTo(10);
        assertThat(countedClicks()).isEqualTo(3);
    }

    @Test
    void aFailedWriteLeavesThePositionWhereItWas() {
        long start = tables.position(topicId);

        assertThatThrownBy(() -> tables.write(topicId, start, 10, clicks(Long.MAX_VALUE)))
                .isInstanceOf(DataAccessException.class);

        assertThat(tables.position(topicId)).isEqualTo(start);
        assertThat(countedClicks()).isZero();
    }

    private Increments clicks(long count) {
        Increments increments = new Increments();
        increments.at(link, combination, 1_000_000).clicks = count;
        return increments;
    }

    private long countedClicks() {
        return stack.jdbc()
                .sql("select coalesce(sum(clicks), 0) from analytics.cells where link_id = ?")
                .param(link)
                .query(Long.class)
                .single();
    }
}
