package io.hopcount.standalone.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.Quarters;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class TrafficTest {
    @Test
    void theClicksAskedForComeInTimeOrderAndNeverBeforeTheirLink() {
        int start = 2_000_000;
        DemoLink old = new DemoLink(new UUID(0, 1), Quarters.start(start), false, List.of());
        DemoLink young = new DemoLink(new UUID(0, 2), Quarters.start(start + 500), true, List.of("A", "B"));

        List<Click> clicks = new Traffic(new UUID(1, 1), List.of(old, young))
                .year(start, start + 1000, 4321)
                .toList();

        assertThat(clicks).hasSize(4321).isSortedAccordingTo(Comparator.comparing(Click::time));
        assertThat(clicks.stream().filter(click -> click.linkId().equals(young.id())))
                .isNotEmpty()
                .allMatch(click -> !click.time().isBefore(young.createdAt()) && click.variant() != null);
    }
}
