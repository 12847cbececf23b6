package io.hopcount.command.imports.row;

import io.hopcount.command.imports.file.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Each of these reads a cell that is not empty, or throws {@link BadCell}. */
final class Cells {
    /** A count has no fraction, so 1,204 and 1.204 both mean 1204. */
    private static final Pattern COUNT = Pattern.compile(
            "\\+?(\\d{1,15}|[1-9]\\d{0,2}(?:[,.'’\\h]\\d{2,3}){0,3}[,.'’\\h]\\d{3})(?:[.,](?:00?|0{4,}))?");

    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:\\.\\d{1,15})?[eE]\\+?\\d\\d?");
    private static final Pattern NOT_A_DIGIT = Pattern.compile("\\D");

    private Cells() {}

    static long count(String cell) {
        var count = COUNT.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC));
        if (count.matches()) {
            return Long.parseLong(NOT_A_DIGIT.matcher(count.group(1)).replaceAll(""));
        }
        if (SCIENTIFIC.matcher(cell).matches()) {
            return count(new BigDecimal(cell)
                    .stripTrailingZeros()
                    .setScale(0, RoundingMode.HALF_UP)
                    .toPlainString());
        }
        throw new BadCell(cell, "a whole number");
    }

    static int smallCount(String cell) {
        return (int) Math.min(count(cell), Integer.MAX_VALUE);
    }

    static boolean flag(String cell) {
        if (!Words.isYes(cell) && !Words.isNo(cell)) {
            throw new BadCell(cell, "true or false");
        }
        return Words.isYes(cell);
    }

    /** Joined by pipes, or else by commas or semicolons. A JSON list is for tags that hold those. */
    static List<String> tags(String cell) {
        if (cell.startsWith("[\"") || cell.startsWith("[{")) {
            return jsonList(cell, JsonNode.class).stream()
                    .map(tag -> (tag.isObject() ? tag.path("name") : tag).asString(""))
                    .toList();
        }
        return Arrays.stream(StringUtils.split(cell, cell.contains("|") ? "|" : ",;\n"))
                .map(tag -> tag.replace('\u00a0', ' ').strip())
                .filter(tag -> !tag.isEmpty())
                .toList();
    }

    static <T> List<T> jsonList(String cell, Class<T> type) {
        try {
            return JsonMapper.shared()
                    .readerForListOf(type)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(cell);
        } catch (JacksonException e) {
            throw new BadCell(cell, "JSON in the form that an export has");
        }
    }
}
