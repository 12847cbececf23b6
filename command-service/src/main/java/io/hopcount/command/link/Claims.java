package io.hopcount.command.link;

import io.hopcount.schemas.link.Address;
import io.hopcount.schemas.link.HeldCode;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.redirect.CodeKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who may have a code. */
public final class Claims {
    private Claims() {}

    /** A spelling that another link must give up. */
    public record Surrender(UUID linkId, Address address) {}

    /** The custom codes that a command may claim, so that their holders can be read before it is decided. */
    public static List<CodeKey> of(LinkCommand command, @Nullable LinkState link) {
        List<CodeKey> keys = new ArrayList<>();
        if (command instanceof LinkCommand.Create create) {
            if (create.code() != null) {
                keys.add(CodeKey.of(create.domain(), create.code()));
            }
            create.aliases().forEach(alias -> keys.add(alias.key()));
        } else if (link != null && command instanceof LinkCommand.Edit edit) {
            if (edit.domain() != null || edit.code() != null) {
                keys.add(address(link, edit.domain(), edit.code()).key());
            }
        } else if (link != null && command instanceof LinkCommand.AddAlias add) {
            keys.add(address(link, add.domain(), add.code()).key());
        }
        return keys;
    }

    static Address address(LinkState link, @Nullable String domain, @Nullable String code) {
        return new Address(
                Objects.requireNonNullElse(domain, link.address().domain()),
                Objects.requireNonNullElse(code, link.address().code()));
    }

    /**
     * Grants a code, or throws {@link Refused}.
     *
     * @param rivals the other links that hold a spelling of it
     * @param importing lets the code stand beside other spellings that the same workspace holds
     */
    public static List<Surrender> settle(
            UUID workspaceId, Address wanted, Collection<LinkState> rivals, boolean importing) {
        List<Surrender> surrenders = new ArrayList<>();
        for (LinkState rival : rivals) {
            boolean ours = rival.workspaceId().equals(workspaceId);
            boolean trusted = ours && rival.takedownReason() == null;
            for (HeldCode held : rival.codes()) {
                if (!held.address().key().equals(wanted.key())
                        || (importing && trusted && !held.address().equals(wanted))) {
                    continue;
                }
                if (!trusted || !(rival.deleted() || held.retired())) {
                    throw new Refused(new Refusal.CodeTaken(wanted, ours ? rival : null));
                }
                surrenders.add(new Surrender(rival.id(), held.address()));
            }
        }
        return surrenders;
    }
}
