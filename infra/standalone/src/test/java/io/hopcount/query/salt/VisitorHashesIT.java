package io.hopcount.query.salt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.query.database.RedirectDatabase;
import io.hopcount.testing.Stack;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class VisitorHashesIT {
    private static final UUID LINK = new UUID(1, 2);
    private static final byte[] ADDRESS = {(byte) 203, 0, 113, 9};

    private final Stack stack = Stack.shared();

    @Test
    void nodesAgreeOnTomorrowsSaltTodaySoMidnightNeedsNoServer() {
        long today = System.currentTimeMillis();
        long tomorrow = today + Duration.ofDays(1).toMillis();
        VisitorHashes one = node();
        VisitorHashes other = node();

        long hash = one.of(tomorrow, LINK, ADDRESS, "agent");
        assertThat(other.of(tomorrow, LINK, ADDRESS, "agent")).isEqualTo(hash);
        assertThat(one.of(today, LINK, ADDRESS, "agent")).isNotEqualTo(hash);
        assertThat(one.of(tomorrow, new UUID(1, 3), ADDRESS, "agent")).isNotEqualTo(hash);
    }

    @Test
    void anOldSaltIsDeletedAndItsFileReplaced() {
        long fileBefore = number("select pg_relation_filenode('query.visitor_salts')::bigint");
        stack.jdbc()
                .sql("insert into query.visitor_salts values (current_date - 3, '\\x00')")
                .update();
        node();

        assertThat(number("select count(*) from query.visitor_salts where day < current_date - 1"))
                .isZero();
        assertThat(number("select count(*) from query.visitor_salts")).isGreaterThanOrEqualTo(2);
        await().until(() -> number("select pg_relation_filenode('query.visitor_salts')::bigint") != fileBefore);
    }

    private VisitorHashes node() {
        VisitorHashes hashes = new VisitorHashes(stack.bean(RedirectDatabase.class));
        hashes.step();
        return hashes;
    }

    private long number(String sql) {
        return stack.jdbc().sql(sql).query(Long.class).single();
    }
}
