package io.hopcount.command.imports.row;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopcount.command.imports.file.Column;
import io.hopcount.command.imports.file.FileRow;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    private static final Dates BERLIN = new Dates(null, ZoneId.of("Europe/Berlin"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2025-03-04T17:20:40+0000         | 2025-03-04T17:20:40Z
            2025-03-04T19:20:40.811+02:00    | 2025-03-04T17:20:40.811Z
            2025-03-04 17:20:40 UTC          | 2025-03-04T17:20:40Z
            2025-03-04 17:20:40+00           | 2025-03-04T17:20:40Z
            2025-03-04 18:20:40              | 2025-03-04T17:20:40Z
            2025/3/4                         | 2025-03-03T23:00:00Z
            20250304                         | 2025-03-03T23:00:00Z
            04.03.25 18:20                   | 2025-03-04T17:20:00Z
            3/14/2025 12:05 AM               | 2025-03-13T23:05:00Z
            14/3/2025                        | 2025-03-13T23:00:00Z
            04-Mar-25                        | 2025-03-03T23:00:00Z
            March 4th, 2025 at 6:20 p.m.     | 2025-03-04T17:20:00Z
            Tue, 04 Mar 2025 17:20:40 GMT    | 2025-03-04T17:20:40Z
            45720.5                          | 2025-03-04T11:00:00Z
            1741108840                       | 2025-03-04T17:20:40Z
            """)
    void readsDates(String cell, Instant expected) {
        assertThat(BERLIN.read(cell)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"soon", "2025-02-30", "2025-03-04 25:00", "2025-03-04 10:00 CST", "2025", "March 2025"})
    void refusesWhatIsNoDate(String cell) {
        assertThatThrownBy(() -> BERLIN.read(cell)).isInstanceOf(BadCell.class).hasMessageContaining(cell);
    }

    @Test
    void oneClearDateSettlesTheOthers() {
        assertThat(survey("03/04/2025", "25/04/2025").conclusion()).isEqualTo(DateOrder.dmy);
        assertThat(survey("03/04/2025", "04/25/2025").conclusion()).isEqualTo(DateOrder.mdy);
        assertThat(survey("03.04.2025", "04/04/2025", "2025-03-04").conclusion())
                .isNull();
        assertThatThrownBy(survey("03/04/2025")::conclusion)
                .hasMessageContainingAll("03/04/2025", "row 2", "dateOrder");
        assertThatThrownBy(survey("03/04/2025", "25/04/2025", "04/25/2025")::conclusion)
                .hasMessageContaining("ambiguous");
    }

    @Property(seed = "1", tries = 300)
    void aTimeReadsBackInEitherOrder(@ForAll @LongRange(max = 4_000_000_000L) long seconds, @ForAll DateOrder order) {
        Instant time = Instant.ofEpochSecond(seconds);
        String pattern = order == DateOrder.dmy ? "d/M/yyyy HH:mm:ss" : "M/d/yyyy h:mm:ss a";
        String cell = DateTimeFormatter.ofPattern(pattern, Locale.US).format(time.atZone(ZoneOffset.UTC));
        assertThat(new Dates(order, ZoneOffset.UTC).read(cell)).isEqualTo(time);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1204", "１２０４", "1,204", "1.204", "1 204", "1'204", "1204.0", "1.204,00", "1.204E+03"})
    void readsCounts(String cell) {
        assertThat(Cells.count(cell)).isEqualTo(1204);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "-3", "1.2K", "99999999999999999999", "9E+99"})
    void refusesWhatIsNoCount(String cell) {
        assertThatThrownBy(() -> Cells.count(cell)).isInstanceOf(BadCell.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a|b c",
                "a, b c",
                "a,\u00a0b c",
                "a;b c;",
                "[\"a\",\"b c\"]",
                "[{\"name\":\"a\"},{\"name\":\"b c\"}]"
            })
    void readsTags(String cell) {
        assertThat(Cells.tags(cell)).containsExactly("a", "b c");
    }

    private static DateOrderSurvey survey(String... dates) {
        var survey = new DateOrderSurvey();
        for (String date : dates) {
            survey.see(new FileRow(2, Map.of(Column.CREATED_AT, date), null));
        }
        return survey;
    }
}
