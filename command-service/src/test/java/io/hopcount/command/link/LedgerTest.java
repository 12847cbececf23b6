package io.hopcount.command.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopcount.schemas.link.Address;
import io.hopcount.schemas.link.ExpiryCause;
import io.hopcount.schemas.link.Origin;
import io.hopcount.schemas.link.Settings;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private static final UUID WORKSPACE = UUID.randomUUID();
    private static final String LONG_URL = "https://example.com/" + "a".repeat(15_900);

    private final Ledger ledger = new Ledger(Map.of(), Map.of(), () -> "Fresh12", Instant.EPOCH);

    @Test
    void whateverIsBuiltAroundALinkItCanBeStopped() {
        UUID id = imported("firstcode", LONG_URL, "secondcode").orThrow().link().id();
        for (int i = 1; i <= 30; i++) {
            imported(spelling("firstcode", i), LONG_URL);
            imported(spelling("secondcode", i), LONG_URL);
            run(id, new LinkCommand.AddAlias(null, "alias" + i));
        }

        for (LinkCommand stop : List.of(
                new LinkCommand.Expire(ExpiryCause.IDLE),
                LinkCommand.Edit.enabled(false),
                new LinkCommand.TakeDown("x".repeat(2000)),
                new LinkCommand.Delete(),
                new LinkCommand.Purge())) {
            assertThat(run(id, stop).orThrow().effect()).isEqualTo(Outcome.Effect.CHANGED);
        }
        assertThat(ledger.changes().events().stream()
                        .flatMap(event -> event.published().stream())
                        .map(String::length))
                .allMatch(length -> length < 1_000_000);
    }

    @Test
    void everySpellingOfAFiveLetterCodeFitsButNoMore() {
        for (int i = 0; i < 32; i++) {
            imported(spelling("abcdef", i), "https://example.com/" + i).orThrow();
        }

        assertThatThrownBy(imported("abcdeF", "https://example.com/")::orThrow).hasMessageContaining("32 codes");
    }

    @Test
    void aDisabledLinkCannotGrowPastWhatItCouldPublishWhenLive() {
        UUID id = imported("menu", LONG_URL).orThrow().link().id();
        run(id, LinkCommand.Edit.enabled(false));

        assertThat(IntStream.range(0, 99).mapToObj(i -> run(id, new LinkCommand.AddAlias(null, "alias" + i))))
                .anyMatch(outcome ->
                        outcome instanceof Refusal refusal && refusal.detail().contains("too large"));
        run(id, LinkCommand.Edit.enabled(true)).orThrow();
    }

    @Test
    void noLinksLastRecordHoldsAPurgedUrl() {
        UUID id = imported("Abc", "https://example.com/confidential")
                .orThrow()
                .link()
                .id();
        imported("abc", "https://example.com/public").orThrow();
        run(id, new LinkCommand.Purge()).orThrow();

        Map<UUID, String> compacted = new HashMap<>();
        ledger.changes()
                .events()
                .forEach(event -> event.published()
                        .forEach(json -> compacted.put(event.stored().linkId(), json)));
        assertThat(compacted.values()).hasSize(2).noneMatch(json -> json.contains("confidential"));
    }

    private static String spelling(String code, int capitals) {
        char[] letters = code.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (capitals >> i & 1) == 1 ? Character.toUpperCase(letters[i]) : letters[i];
        }
        return new String(letters);
    }

    private Outcome imported(String code, String url, String... aliases) {
        List<Address> others =
                Stream.of(aliases).map(alias -> new Address("", alias)).toList();
        return run(
                UUID.randomUUID(),
                new LinkCommand.Create(
                        "", code, others, Settings.plain(url), null, true, false, false, new Origin(null, 0, null)));
    }

    private Outcome run(UUID id, LinkCommand command) {
        return ledger.execute(new LinkRequest(WORKSPACE, "test", id, null, command));
    }
}
