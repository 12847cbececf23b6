package io.hopcount.standalone.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RenumberingTest {
    @Test
    void aPositionKeepsTheSameRecordsBeforeIt() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            long[] offsets =
                    random.longs(random.nextInt(30), 0, 50).distinct().sorted().toArray();
            long[] positions = random.longs(5, 0, 60).toArray();
            Renumbering partition = new Renumbering();
            Arrays.stream(positions).forEach(partition::follow);
            Arrays.stream(offsets).forEach(partition::add);

            for (long position : positions) {
                assertThat(partition.positionOf(position))
                        .isEqualTo(Arrays.stream(offsets)
                                .filter(offset -> offset < position)
                                .count());
            }
        }
    }
}
