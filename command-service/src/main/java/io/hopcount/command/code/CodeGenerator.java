package io.hopcount.command.code;

import io.hopcount.schemas.redirect.CodeKey;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Codes that were never issued before, and that were free on every domain when they were leased. One that is taken
 * between then and its use fails the insert, and the write is tried again with the next.
 */
@Component
public class CodeGenerator implements Supplier<String> {
    private static final int LEASE_SIZE = 250;

    private final JdbcClient jdbc;
    private final TransactionTemplate savepoint;
    private final Queue<String> leased = new ConcurrentLinkedQueue<>();

    CodeGenerator(JdbcClient jdbc, PlatformTransactionManager transactions) {
        this.jdbc = jdbc;
        this.savepoint = new TransactionTemplate(transactions);
        savepoint.setPropagationBehavior(TransactionDefinition.PROPAGATION_NESTED);
    }

    @Override
    public String get() {
        String code;
        while ((code = leased.poll()) == null) {
            refill();
        }
        return code;
    }

    private void refill() {
        Lease lease = lease();
        var permutation = new CodePermutation(lease.secret());
        Map<String, String> byFolded = new HashMap<>();
        for (long counter = lease.last() - LEASE_SIZE + 1; counter <= lease.last(); counter++) {
            String code = permutation.code(counter);
            byFolded.put(CodeKey.of(CodeKey.DEFAULT_DOMAIN, code).folded(), code);
        }
        jdbc.sql("select folded from command.codes where folded = any(?)")
                .param(byFolded.keySet().toArray(String[]::new))
                .query(String.class)
                .list()
                .forEach(byFolded::remove);
        leased.addAll(byFolded.values());
    }

    /**
     * Runs on the caller's connection, since waiting for a second one can deadlock a busy pool. Rolling back releases
     * the lock at once and leaves the sequence advanced.
     */
    private Lease lease() {
        return savepoint.execute(transaction -> {
            transaction.setRollbackOnly();
            jdbc.sql("select pg_advisory_xact_lock(hashtext('hopcount.code-counter'))")
                    .query(row -> {});
            return jdbc.sql("""
                            select setval('command.code_counter',
                                       greatest(nextval('command.code_counter'), command.code_counter_floor()) + ? - 1),
                                   secret
                            from command.code_secret""")
                    .param(LEASE_SIZE)
                    .query((row, n) -> new Lease(row.getLong(1), row.getBytes(2)))
                    .single();
        });
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Lease(long last, byte[] secret) {}
}
