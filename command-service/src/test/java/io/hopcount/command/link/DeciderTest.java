package io.hopcount.command.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopcount.schemas.link.Address;
import io.hopcount.schemas.link.ExpiryCause;
import io.hopcount.schemas.link.HeldCode;
import io.hopcount.schemas.link.LinkEvent;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.link.Utm;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DeciderTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final String URL = "https://example.com/";
    private static final Address MENU = new Address("", "menu");
    private static final Address FRESH = new Address("", "Fresh12");

    @Test
    void aFulfilledCommandGivesNoEvent() {
        assertThat(decide(given(), LinkCommand.Edit.enabled(true))).isEmpty();
        assertThat(decide(given(), new LinkCommand.Restore())).isEmpty();
        assertThat(decide(given(), new LinkCommand.Revive(0))).isEmpty();
        assertThat(decide(given(new LinkEvent.Deleted()), new LinkCommand.Delete()))
                .isEmpty();
        assertThat(decide(given(new LinkEvent.Deleted()), new LinkCommand.Expire(ExpiryCause.IDLE)))
                .isEmpty();
    }

    @Test
    void anotherSpellingReplacesTheCode() {
        var capital = new Address("", "Menu");

        assertThat(given(new LinkEvent.Renamed(MENU, capital, false)).codes())
                .containsExactly(new HeldCode(capital, false, false));
    }

    @Test
    void aLinkThatLostItsCodeIsRestoredUnderAnAliasOrElseANewCode() {
        var alias = new Address("", "card");
        var lost = new LinkEvent.CodeSurrendered(MENU);

        assertThat(decide(given(new LinkEvent.Deleted(), lost), new LinkCommand.Restore()))
                .containsExactly(new LinkEvent.Renamed(MENU, FRESH, true), new LinkEvent.Restored());
        assertThat(decide(
                        given(new LinkEvent.AliasAdded(alias), new LinkEvent.Deleted(), lost),
                        new LinkCommand.Restore()))
                .containsExactly(new LinkEvent.Renamed(MENU, alias, false), new LinkEvent.Restored());
    }

    @Test
    void theOwnerCannotUndoATakedown() {
        LinkState link = given(new LinkEvent.TakenDown("phishing"));

        for (LinkCommand command : List.of(
                LinkCommand.Edit.enabled(true),
                new LinkCommand.Revert(given()),
                new LinkCommand.Restore(),
                new LinkCommand.AddAlias(null, "other"))) {
            assertThatThrownBy(() -> decide(link, command)).hasMessageContaining("taken down");
        }
        LinkState purged = evolve(link, decide(link, new LinkCommand.Purge()).get(0));
        assertThatThrownBy(() -> Claims.settle(link.workspaceId(), MENU, List.of(purged), false))
                .hasMessageContaining("is taken");
    }

    @Test
    void onlyAnImportIntoTheSameWorkspaceAddsAnotherSpelling() {
        LinkState holder = given();
        var capital = new Address("", "Menu");

        assertThat(Claims.settle(holder.workspaceId(), capital, List.of(holder), true))
                .isEmpty();
        assertThatThrownBy(() -> Claims.settle(holder.workspaceId(), MENU, List.of(holder), true))
                .isInstanceOf(Refused.class);
        assertThatThrownBy(() -> Claims.settle(holder.workspaceId(), capital, List.of(holder), false))
                .isInstanceOf(Refused.class);
        assertThatThrownBy(() -> Claims.settle(UUID.randomUUID(), capital, List.of(holder), true))
                .isInstanceOf(Refused.class);
    }

    @Test
    void anEditRevivesOnlyIfItLiftsTheCause() {
        LinkState idle = given(new LinkEvent.Expired(ExpiryCause.IDLE));

        assertThat(decide(idle, edit("url", Settings.plain(URL + "2")))).noneMatch(LinkEvent.Revived.class::isInstance);
        assertThat(decide(idle, edit("idleDays", settings(URL, 0, Utm.NONE)))).endsWith(new LinkEvent.Revived());
        assertThat(decide(idle, new LinkCommand.Revert(given()))).containsExactly(new LinkEvent.Revived());
    }

    @Test
    void liftingBothTheLimitAndTheDateRevivesInEitherOrder() {
        var spent = limited(1L, NOW.minusSeconds(1));
        var lifted = limited(2L, NOW.plusSeconds(1));
        for (List<String> order : List.of(List.of("maxClicks", "expiresAt"), List.of("expiresAt", "maxClicks"))) {
            LinkState link = given(
                    new LinkEvent.Edited(List.of(), Settings.plain(URL), spent, null),
                    new LinkEvent.Expired(ExpiryCause.CLICK_LIMIT));
            for (String field : order) {
                for (LinkEvent event : decide(link, edit(field, lifted))) {
                    link = evolve(link, event);
                }
            }
            assertThat(link.expiredAt()).as("%s", order).isNull();
        }
    }

    @Test
    void utmFieldsCountTowardsTheLimitOfTheUrl() {
        var tagged = settings(URL + "a".repeat(15_970), null, new Utm("newsletter", null, null, null, null));
        var patch = new SettingsPatch(Set.of("url", "utm.source"), tagged);

        assertThatThrownBy(() -> decide(given(), new LinkCommand.Edit(null, null, patch, null, null, null)))
                .hasMessageContaining("16,000");
    }

    private static Settings limited(Long maxClicks, Instant expiresAt) {
        return new Settings(
                URL, null, List.of(), null, null, expiresAt, maxClicks, null, null, null, List.of(), List.of(),
                Utm.NONE, true, 302);
    }

    private static LinkCommand edit(String field, Settings values) {
        return new LinkCommand.Edit(null, null, new SettingsPatch(Set.of(field), values), null, null, null);
    }

    private static Settings settings(String url, Integer idleDays, Utm utm) {
        return new Settings(
                url, null, List.of(), null, null, null, null, idleDays, null, null, List.of(), List.of(), utm, true,
                302);
    }

    private static List<LinkEvent> decide(LinkState link, LinkCommand command) {
        return Decider.decide(link, command, NOW, domain -> FRESH);
    }

    private static LinkState given(LinkEvent... later) {
        var codes = List.of(new HeldCode(MENU, false, false));
        LinkState link = evolve(null, new LinkEvent.Created(codes, Settings.plain(URL), true, false, false, null));
        for (LinkEvent event : later) {
            link = evolve(link, event);
        }
        return link;
    }

    private static LinkState evolve(LinkState link, LinkEvent event) {
        long version = link == null ? 1 : link.version() + 1;
        return Evolver.evolve(link, new StoredEvent(new UUID(0, 1), new UUID(0, 2), version, NOW, "test", event));
    }
}
