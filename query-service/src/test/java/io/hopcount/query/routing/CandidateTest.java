package io.hopcount.query.routing;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.redirect.Availability;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import io.hopcount.schemas.redirect.RedirectState;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CandidateTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            /menu; menu
            /menu/; menu/ menu
            /menu).; menu). menu
            /guide.pdf,; guide.pdf, guide.pdf
            /spring/sale?a=b; spring/sale
            /menu%E2%80%9D; menu” menu
            /menu%E2%80; menu\uFFFD menu
            /menu%E; menu%E menu
            /menu%00; menu
            /menu&fbclid=1; menu&fbclid=1 menu
            /menu_.; menu_. menu_ menu
            /menu+; menu+ preview:menu
            /menu+.; menu+. menu+ preview:menu
            /%EB%A9%94%EB%89%B4; 메뉴
            /cafe%CC%81; café
            http://go.example/menu; menu
            """)
    void triesTheExactPathFirst(String requestTarget, String expected) {
        assertThat(Candidate.of(Target.parse(requestTarget).path()).stream()
                        .map(candidate -> (candidate.preview() ? "preview:" : "") + candidate.code())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @Property(seed = "2")
    void anyBytesGiveAFewCodesThatPostgresAccepts(@ForAll @CharRange(from = 0, to = 0xFF) String requestTarget) {
        assertThat(Candidate.of(Target.parse(requestTarget).path()))
                .hasSizeLessThanOrEqualTo(3)
                .allSatisfy(
                        candidate -> assertThat(candidate.code()).isNotEmpty().doesNotContain("\0"));
    }

    @Test
    void anExactSpellingWinsAndOtherwiseTheOldestCustomCode() {
        CodeEntry.Holder older = holder("ab", false);
        CodeEntry.Holder newer = holder("aB", false);
        CodeEntry entry = new CodeEntry(CodeKey.of("", "ab"), 2, List.of(older, newer));

        assertThat(new Candidate("aB", false).among(entry)).isEqualTo(newer.link());
        assertThat(new Candidate("AB", false).among(entry)).isEqualTo(older.link());
    }

    @Test
    void aGeneratedCodeMatchesOnlyExactly() {
        CodeEntry entry = new CodeEntry(CodeKey.of("", "aB3dEfG"), 1, List.of(holder("aB3dEfG", true)));

        assertThat(new Candidate("aB3dEfG", false).among(entry)).isNotNull();
        assertThat(new Candidate("ab3defg", false).among(entry)).isNull();
    }

    private static CodeEntry.Holder holder(String code, boolean generated) {
        return new CodeEntry.Holder(
                code,
                generated,
                new RedirectState(UUID.randomUUID(), UUID.randomUUID(), Availability.GONE, null, null));
    }
}
