package io.hopcount.command.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.hopcount.command.input.SentFields;
import io.hopcount.problems.ApiProblem;
import io.hopcount.problems.Problems;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** The bodies that are refused never end, so only a refusal while parsing can name the limit. */
class NewLinksTest {
    @ParameterizedTest
    @ValueSource(strings = {"{},", "\"a\",", "null,"})
    void refusesAtTheFirstItemTooMany(String item) {
        assertThat(refusal("{\"items\":[" + item.repeat(1001))).contains("at most 1000 links");
    }

    @Test
    void boundsTheValuesOfOneItemAndOfAll() {
        assertThat(refusal("{\"items\":[{\"rules\":[" + "{},".repeat(30_000))).contains("20,000");
        assertThat(refusal("{\"items\":[" + ("[" + "1,".repeat(9_999) + "1],").repeat(60)))
                .contains("500,000");
        assertThat(refusal("{\"links\":[1,")).contains("not a known field");
    }

    @Test
    void anUnreadableItemFailsAlone() {
        List<SentFields> items = read("{\"items\":[null,{\"tags\":{}},{\"url\":\"a.io\",\"password\":\"x\"}]}")
                .items();

        assertThatThrownBy(items.get(0)::fields).isInstanceOf(ApiProblem.class);
        assertThatThrownBy(items.get(1)::fields).hasMessageContaining("tags must be a list");
        assertThat(items.get(2).fields().url()).isEqualTo("a.io");
        assertThat(items).extracting(SentFields::hasPassword).containsExactly(false, false, true);
    }

    private static String refusal(String body) {
        return Problems.of(catchThrowable(() -> read(body))).getDetail();
    }

    private static NewLinks read(String body) {
        return JsonMapper.shared().readValue(body, NewLinks.class);
    }
}
