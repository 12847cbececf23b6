package io.hopcount.command.imports.row;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopcount.command.imports.file.Column;
import io.hopcount.command.imports.file.FileRow;
import io.hopcount.schemas.link.Address;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortLinksTest {
    @ParameterizedTest
    @ValueSource(strings = {"N/A", "-", "#N/A", "#REF!", "—", "NULL"})
    void aPlaceholderIsNeitherCodeNorDomain(String cell) {
        assertThat(addresses(cell, cell)).isEmpty();
        assertThat(addresses(cell, "go.example/tea")).containsExactly(new Address("go.example", "tea"));
        assertThat(addresses("tea", cell)).containsExactly(new Address("", "tea"));
    }

    @Test
    void aWordStaysACode() {
        assertThat(addresses("na", "-")).containsExactly(new Address("", "na"));
    }

    @Test
    void aComplaintDoesNotRepeatAUrl() {
        assertThatThrownBy(() -> Cells.count("https://example.com/confidential"))
                .hasMessageNotContaining("example");
    }

    private static List<Address> addresses(String code, String shortLink) {
        return ShortLinks.addresses(new FileRow(2, Map.of(Column.CODE, code, Column.SHORT_URL, shortLink), null));
    }
}
