package io.hopcount.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.StringRedisTemplate;

class StackIT {
    private final Stack stack = Stack.shared();

    @Test
    void reachesAllThreeServers() {
        assertThat(stack.jdbc().sql("SHOW fsync").query(String.class).single()).isEqualTo("on");
        assertThat(stack.bean(StringRedisTemplate.class).hasKey("absent")).isFalse();
        assertThat(stack.records("absent")).isEmpty();
    }

    @Test
    void startsASecondQueryNode() {
        try (QueryNode node = stack.startQueryNode(Map.of())) {
            node.awaitReady();
            assertThat(node.appPort()).isNotEqualTo(stack.appPort());
        }
    }
}
