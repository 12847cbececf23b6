package io.hopcount.query.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SpreadsheetCsvTest {
    @Test
    void formulasBecomeText() throws IOException {
        assertThat(row("=1+1", "+1", "-1", "@SUM(A1)", " =1", "'=1", "\t=1"))
                .isEqualTo("'=1+1,'+1,'-1,'@SUM(A1),' =1,''=1,\"'\t=1\"");
    }

    @Test
    void everythingElseIsKept() throws IOException {
        assertThat(row(-1, null, "'tis", "Tea, \"hot\"", "a;=1", "東京"))
                .isEqualTo("-1,,'tis,\"Tea, \"\"hot\"\"\",\"a;=1\",東京");
    }

    private static String row(Object... cells) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var csv = new SpreadsheetCsv(bytes);
        csv.row(Arrays.asList(cells));
        csv.finish();
        String text = bytes.toString(UTF_8);
        assertThat(text).startsWith("\uFEFF").endsWith("\r\n");
        return text.substring(1, text.length() - 2);
    }
}
