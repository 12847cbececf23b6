package io.hopcount.command.imports.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.HyperLink;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that could be read in a wrong way without any row failing. */
class MisleadingFilesTest {
    private static final String TEA = "https://example.com/tea";

    @TempDir
    Path folder;

    private final List<FileRow> rows = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {"Bit.ly,Long URL", "URL (short),URL (long)", "url_short,url_long", "Link (kurz),Link (lang)"})
    void tellsTheShortLinkFromTheDestination(String header) throws IOException {
        assertThat(read(header + "\nbit.ly/tea," + TEA))
                .isEqualTo(Map.of(Column.SHORT_URL, "bit.ly/tea", Column.URL, TEA));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Target,URL\nstudents,",
                "Destination,Link\nParis,",
                "URL,URL\n,",
                "Landing page,Campaign URL\nHome,",
                "t.co,Long URL\nt.co/x,"
            })
    void theDestinationIsTheColumnThatHoldsUrls(String start) throws IOException {
        assertThat(read(start + TEA)).isEqualTo(Map.of(Column.URL, TEA));
    }

    @Test
    void aShortLinkNeverStandsInForAMissingDestination() throws IOException {
        assertThat(read("Link,Long URL\nbit.ly/tea,")).isEqualTo(Map.of(Column.SHORT_URL, "bit.ly/tea"));
        rows.clear();
        assertThat(read("target,link\nsms:+15550100,https://kutt.it/tea")).containsEntry(Column.URL, "sms:+15550100");
    }

    @Test
    void refusesWhatItCannotTellApart() {
        assertThatThrownBy(() -> read("URL (old),URL (new)\nexample.com/a," + TEA))
                .hasMessageContaining("\"URL (old)\" and \"URL (new)\"");
        assertThatThrownBy(() -> read("example.com/a,Long URL\nexample.com/b," + TEA))
                .hasMessageContaining("header row");
    }

    @ParameterizedTest
    @ValueSource(strings = {"FALSCH", "FAUX", "FALSO", "-", "N/A", "#NV"})
    void aWordForNoIsNoPassword(String cell) throws IOException {
        assertThat(read("URL;Has password\n" + TEA + ";" + cell)).isEqualTo(Map.of(Column.URL, TEA));
    }

    @Test
    void aHyperlinkGivesTheDestinationAndLeavesATitleAlone() throws IOException {
        Path file = folder.resolve("upload");
        try (OutputStream out = Files.newOutputStream(file);
                var workbook = new Workbook(out, "test", "1.0")) {
            workbook.newWorksheet("Cover").value(0, 0, "Spring");
            Worksheet sheet = workbook.newWorksheet("Links");
            sheet.value(0, 0, "URL");
            sheet.value(0, 1, "Title");
            sheet.hyperlink(1, 0, new HyperLink(TEA, "Menu.pdf"));
            sheet.hyperlink(1, 1, new HyperLink("https://example.org/", "Tea"));
            sheet.hyperlink(2, 0, new HyperLink("https://example.com/", "https://example.com"));
            sheet.formula(2, 1, "HYPERLINK(\"https://example.org/\",\"Tea\")");
            sheet.hyperlink(3, 0, new HyperLink(TEA, "https://example.com/coffee"));
        }
        ImportFiles.read(file, null, rows::add);

        assertThat(rows.get(0)).isEqualTo(new FileRow(2, Map.of(Column.URL, TEA, Column.TITLE, "Tea"), null));
        assertThat(rows.get(1)).isEqualTo(new FileRow(3, Map.of(Column.URL, "https://example.com"), null));
        assertThat(rows.get(2).flaw()).contains("links to another");
    }

    private Map<Column, String> read(String text) throws IOException {
        ImportFiles.read(Files.writeString(folder.resolve("upload"), text), null, rows::add);
        return rows.get(0).cells();
    }
}
