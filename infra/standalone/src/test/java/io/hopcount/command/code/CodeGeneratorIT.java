package io.hopcount.command.code;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Stack;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class CodeGeneratorIT {
    private final Stack stack = Stack.shared();

    @Test
    void nodesNeverShareACodeEvenWhenTheirTransactionsRollBack() {
        List<String> codes = IntStream.range(0, 8)
                .parallel()
                .mapToObj(node -> stack.bean(TransactionTemplate.class).execute(transaction -> {
                    transaction.setRollbackOnly();
                    return Stream.generate(newNode()).limit(600).toList();
                }))
                .flatMap(List::stream)
                .toList();

        assertThat(codes).hasSize(4800).doesNotHaveDuplicates();
    }

    @Test
    void aCounterFromAnOldBackupCatchesUpWithTheClockAndARestoreJumpsFurther() {
        long before = number("select nextval('command.code_counter')");
        long floor = number("select command.code_counter_floor()");
        number("select setval('command.code_counter', 1)");

        newNode().get();

        assertThat(number("select last_value from command.code_counter")).isGreaterThan(floor);
        assertThat(number("select command.skip_codes_after_restore()")).isGreaterThan(floor + 1_000_000_000L);
        number("select setval('command.code_counter', greatest(last_value, " + before + ")) from command.code_counter");
    }

    @Test
    void aCodeThatACustomOneHasTakenInAnyCaseIsSkipped() {
        long last = number("select command.skip_codes_after_restore()");
        byte[] secret = stack.jdbc()
                .sql("select secret from command.code_secret")
                .query(byte[].class)
                .single();
        List<String> coming = LongStream.rangeClosed(last + 1, last + 250)
                .mapToObj(new CodePermutation(secret)::code)
                .toList();
        var api = stack.newWorkspace();
        api.post("/links", Map.of("url", "example.com", "code", coming.get(0).toUpperCase(Locale.ROOT)))
                .expect(201);

        assertThat(Stream.generate(newNode()).limit(249)).containsExactlyInAnyOrderElementsOf(coming.subList(1, 250));
    }

    private CodeGenerator newNode() {
        return new CodeGenerator(stack.jdbc(), stack.bean(PlatformTransactionManager.class));
    }

    private long number(String sql) {
        return stack.jdbc().sql(sql).query(Long.class).single();
    }
}
