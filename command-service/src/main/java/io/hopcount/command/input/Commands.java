package io.hopcount.command.input;

import io.hopcount.command.domain.Domains;
import io.hopcount.command.guard.AllowedUrls;
import io.hopcount.command.link.CustomCodes;
import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.link.Password;
import io.hopcount.command.link.Refused;
import io.hopcount.command.link.SettingsPatch;
import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.link.Utm;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes commands of fields, or throws {@link Refused} naming the first field that is wrong. */
@Component
public class Commands {
    /** For idle spans and the waits before a purge: a hundred years. */
    public static final int MAX_DAYS = 36_500;

    private static final int MAX_TITLE_LENGTH = 1000;
    private static final int MAX_NOTES_LENGTH = 10_000;
    private static final int MAX_UTM_LENGTH = 200;
    private static final Instant FIRST_TIME = Instant.parse("0001-01-01T00:00:00Z");
    private static final Instant LAST_TIME = Instant.parse("9999-12-31T23:59:59.999Z");
    private static final Set<Integer> STATUSES = Set.of(301, 302, 307, 308);

    private final AllowedUrls urls;
    private final Domains domains;
    private final Routes routes;

    Commands(AllowedUrls urls, Domains domains) {
        this.urls = urls;
        this.domains = domains;
        this.routes = new Routes(urls);
    }

    /** @param passwords one for all the links of a call */
    public LinkCommand.Create create(UUID workspaceId, LinkFields fields, Passwords passwords) {
        String url = urls.require("url", fields.url());
        String domain = domains.require(workspaceId, fields.domain());
        String code =
                fields.code() == null || fields.code().isBlank() ? null : CustomCodes.check("code", fields.code());
        Password password = passwords.hash(fields.password());
        return new LinkCommand.Create(
                domain,
                code,
                List.of(),
                settings(url, fields, password),
                password,
                enabled(fields),
                archived(fields),
                !Boolean.FALSE.equals(fields.reuse()),
                null);
    }

    public LinkCommand.Edit edit(UUID workspaceId, SentFields patch) {
        LinkFields fields = patch.fields();
        Set<String> sent = patch.names();
        if (sent.contains("reuse")) {
            throw Refused.invalid("reuse", "reuse applies only when a link is created.");
        }
        String url = sent.contains("url") ? urls.require("url", fields.url()) : "";
        Password password = new Passwords().hash(fields.password());
        return new LinkCommand.Edit(
                sent.contains("domain") ? domains.require(workspaceId, fields.domain()) : null,
                sent.contains("code") ? CustomCodes.check("code", Objects.requireNonNullElse(fields.code(), "")) : null,
                new SettingsPatch(sent, settings(url, fields, password)),
                password,
                sent.contains("enabled") ? enabled(fields) : null,
                sent.contains("archived") ? archived(fields) : null);
    }

    private Settings settings(String url, LinkFields fields, @Nullable Password password) {
        if (fields.maxClicks() != null && fields.maxClicks() < 1) {
            throw Refused.invalid("maxClicks", "maxClicks must be 1 or more. For no limit, send null.");
        }
        if (fields.idleDays() != null && (fields.idleDays() < 0 || fields.idleDays() > MAX_DAYS)) {
            throw Refused.invalid("idleDays", "idleDays must be from 0, for never, to " + MAX_DAYS + ".");
        }
        int status = Objects.requireNonNullElse(fields.redirectStatus(), Settings.DEFAULT_REDIRECT_STATUS);
        if (!STATUSES.contains(status)) {
            throw Refused.invalid("redirectStatus", "redirectStatus must be 301, 302, 307 or 308.");
        }
        return new Settings(
                url,
                Texts.optional("title", fields.title(), MAX_TITLE_LENGTH),
                Texts.tags("tags", fields.tags()),
                Texts.optional("notes", fields.notes(), MAX_NOTES_LENGTH),
                storable("startsAt", fields.startsAt()),
                storable("expiresAt", fields.expiresAt()),
                fields.maxClicks(),
                fields.idleDays(),
                urls.optional("fallbackUrl", fields.fallbackUrl()),
                password == null ? null : password.id(),
                routes.rules(fields.rules()),
                routes.variants(fields.variants()),
                utm(Objects.requireNonNullElse(fields.utm(), Utm.NONE)),
                !Boolean.FALSE.equals(fields.forwardQuery()),
                status);
    }

    /** An offset can carry the year 9999 or 1 past what four digits, and so Postgres's parser, can hold. */
    private static @Nullable Instant storable(String field, @Nullable Instant time) {
        if (time != null && (time.isBefore(FIRST_TIME) || time.isAfter(LAST_TIME))) {
            throw Refused.invalid(field, field + " must be in the years 1 to 9999, in UTC.");
        }
        return time;
    }

    private static Utm utm(Utm sent) {
        return new Utm(
                Texts.optional("utm.source", sent.source(), MAX_UTM_LENGTH),
                Texts.optional("utm.medium", sent.medium(), MAX_UTM_LENGTH),
                Texts.optional("utm.campaign", sent.campaign(), MAX_UTM_LENGTH),
                Texts.optional("utm.term", sent.term(), MAX_UTM_LENGTH),
                Texts.optional("utm.content", sent.content(), MAX_UTM_LENGTH));
    }

    private static boolean enabled(LinkFields fields) {
        return !Boolean.FALSE.equals(fields.enabled());
    }

    private static boolean archived(LinkFields fields) {
        return Boolean.TRUE.equals(fields.archived());
    }
}
