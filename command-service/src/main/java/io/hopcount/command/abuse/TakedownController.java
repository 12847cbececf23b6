package io.hopcount.command.abuse;

import io.hopcount.access.Caller;
import io.hopcount.command.blocklist.Takedowns;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/takedowns")
class TakedownController {
    private static final String SELECT =
            "select d.*, (9e10 - extract(epoch from d.created_at)) || ' ' || d.link_id as sort_key, "
                    + ModeratedLinks.COLUMNS + " from command.takedowns d join command.links l on l.id = d.link_id"
                    + ModeratedLinks.JOINS;

    /**
     * A link to take down, by either `link` or `shortUrl`.
     *
     * @param link its id
     * @param reason shown to the link's owner
     */
    record NewTakedown(
            @Nullable UUID link,
            @Size(max = 2000) @Nullable String shortUrl,
            @NotBlank @Size(max = 500) String reason) {}

    /** A link that an administrator took down. */
    record Takedown(ModeratedLink target, String reason, String createdBy, Instant createdAt) {}

    private final JdbcClient jdbc;
    private final Takedowns takedowns;
    private final ModeratedLinks links;
    private final Reports reports;

    TakedownController(JdbcClient jdbc, Takedowns takedowns, ModeratedLinks links, Reports reports) {
        this.jdbc = jdbc;
        this.takedowns = takedowns;
        this.links = links;
        this.reports = reports;
    }

    /** Stop a link of any workspace, and close its open reports. For the instance's administrators. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Takedown takeDownLink(@AuthenticationPrincipal Caller caller, @Valid @RequestBody NewTakedown body) {
        caller.requireInstanceAdmin();
        UUID linkId = target(body);
        takedowns.takeDown(linkId, body.reason().strip(), caller.actor());
        reports.uphold(linkId, caller.actor());
        return jdbc.sql(SELECT + "where d.link_id = ?")
                .param(linkId)
                .query(this::read)
                .optional()
                .orElseThrow(() -> ApiProblem.conflict(null, "Someone has just reinstated or purged this link."));
    }

    /** List the links that were taken down one by one, newest first. For the instance's administrators. */
    @GetMapping
    Listing<Takedown> listTakedowns(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.requireInstanceAdmin();
        return paging.fetch(jdbc, this::read, SELECT);
    }

    /** Undo a takedown. For the instance's administrators. Refused while the link leads to a blocked host. */
    @DeleteMapping("/{linkId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void reinstateLink(@AuthenticationPrincipal Caller caller, @PathVariable UUID linkId) {
        caller.requireInstanceAdmin();
        takedowns.reinstate(linkId, caller.actor());
    }

    private UUID target(NewTakedown body) {
        if (body.link() != null && body.shortUrl() == null) {
            return body.link();
        }
        if (body.shortUrl() != null && body.link() == null) {
            return links.behind("shortUrl", body.shortUrl());
        }
        throw ApiProblem.invalid("link", "Give either link or shortUrl.");
    }

    private Takedown read(ResultSet row, int number) throws SQLException {
        return new Takedown(
                links.read(row, number),
                row.getString("reason"),
                row.getString("created_by"),
                row.getTimestamp("created_at").toInstant());
    }
}
