package io.hopcount.standalone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Stack;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.dao.DataAccessException;

@DisabledIfSystemProperty(named = "test.containers", matches = "true", disabledReason = "for the embedded servers")
class EmbeddedServersIT {
    private final Stack stack = Stack.shared();

    @ParameterizedTest
    @CsvSource({
        "fsync, on",
        "synchronous_commit, on",
        "data_checksums, on",
        "listen_addresses, 127.0.0.1",
        "unix_socket_directories, ''"
    })
    void postgresIsDurableAndLocal(String setting, String value) {
        assertThat(stack.jdbc().sql("show " + setting).query(String.class).single())
                .isEqualTo(value);
    }

    @Test
    void postgresKnowsLettersOutsideAscii() {
        assertThat(stack.jdbc()
                        .sql("select lower('МЕНЮ') ~ '^\\w+$' and lower('МЕНЮ') = 'меню'")
                        .query(Boolean.class)
                        .single())
                .isTrue();
    }

    @Test
    void postgresLogsNeitherParametersNorRows() {
        Path log = Path.of(stack.context().getEnvironment().getRequiredProperty("logging.file.name"));
        assertThatThrownBy(() -> stack.jdbc()
                        .sql("create temporary table logged_table (secret text primary key) on commit drop;"
                                + " insert into logged_table values (?), ('top secret')")
                        .param("top secret")
                        .update())
                .isInstanceOf(DataAccessException.class);

        await().until(() -> Files.readString(log).contains("logged_table_pkey"));
        assertThat(log).content(StandardCharsets.UTF_8).doesNotContain("top secret");
    }
}
