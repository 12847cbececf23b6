package io.hopcount.command.workspace;

import io.hopcount.access.Caller;
import io.hopcount.access.Role;
import io.hopcount.access.Scope;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.command.person.Person;
import io.hopcount.command.ticket.OneTimeLink;
import io.hopcount.command.ticket.Tickets;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class InvitationController {
    record NewInvitation(
            @NotBlank @Email @Size(max = 254) String email,
            @NotNull Role role) {
        NewInvitation {
            email = email == null ? "" : Person.canonical(email);
        }
    }

    /** An invitation that is waiting to be accepted. */
    record Invitation(UUID id, String email, Role role, Instant expiresAt) {}

    private final JdbcClient jdbc;
    private final Tickets tickets;
    private final Members members;
    private final Workspaces workspaces;

    InvitationController(JdbcClient jdbc, Tickets tickets, Members members, Workspaces workspaces) {
        this.jdbc = jdbc;
        this.tickets = tickets;
        this.members = members;
        this.workspaces = workspaces;
    }

    /** Invite someone to the workspace. Needs `admin`. The link works once, within 7 days. */
    @PostMapping("/invitations")
    @ResponseStatus(HttpStatus.CREATED)
    @Transactional
    OneTimeLink createInvitation(@AuthenticationPrincipal Caller caller, @Valid @RequestBody NewInvitation body) {
        caller.require(Scope.ADMIN);
        return invite(caller, caller.workspaceId(), body);
    }

    /** Invite someone to any workspace. For the instance's administrators, as when a workspace has lost its owner. */
    @PostMapping("/workspaces/{id}/invitations")
    @ResponseStatus(HttpStatus.CREATED)
    @Transactional
    OneTimeLink createWorkspaceInvitation(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody NewInvitation body) {
        caller.requireInstanceAdmin();
        return invite(caller, workspaces.get(id).id(), body);
    }

    /** List the invitations that are waiting. Needs `admin`. */
    @GetMapping("/invitations")
    Listing<Invitation> listInvitations(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.require(Scope.ADMIN);
        return paging.fetch(jdbc, DataClassRowMapper.newInstance(Invitation.class), """
                select id, email, upper(role) as role, expires_at, email || ' ' || id as sort_key
                from command.live_tickets where kind = 'invitation' and workspace_id = ?""", caller.workspaceId());
    }

    /** Withdraw an invitation. Needs `admin`. */
    @DeleteMapping("/invitations/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void withdrawInvitation(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.ADMIN);
        int withdrawn = jdbc.sql(
                        "delete from command.tickets where kind = 'invitation' and workspace_id = ? and id = ?")
                .params(caller.workspaceId(), id)
                .update();
        if (withdrawn == 0) {
            throw ApiProblem.notFound("This workspace has no invitation with this id.");
        }
    }

    private OneTimeLink invite(Caller caller, UUID workspaceId, NewInvitation wanted) {
        if (members.includes(workspaceId, wanted.email())) {
            throw ApiProblem.conflict("email", "This person is a member already.");
        }
        return tickets.invitation(caller, workspaceId, wanted.email(), wanted.role());
    }
}
