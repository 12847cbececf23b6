package io.hopcount.command.workspace;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.access.Role;
import io.hopcount.access.Scope;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.command.ticket.OneTimeLink;
import io.hopcount.command.ticket.Tickets;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/members")
class MemberController {
    record MemberChange(@NotNull Role role) {}

    private final Members members;
    private final Tickets tickets;

    MemberController(Members members, Tickets tickets) {
        this.members = members;
        this.tickets = tickets;
    }

    /** List the workspace's members. Needs `admin`. */
    @GetMapping
    Listing<Member> listMembers(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.require(Scope.ADMIN);
        return members.list(caller.workspaceId(), paging);
    }

    /** Change a member's role. Needs `admin`. The last owner stays. */
    @PatchMapping("/{id}")
    @Transactional
    Member updateMember(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody MemberChange body) {
        caller.require(Scope.ADMIN);
        caller.requireLasting();
        members.setRole(caller.workspaceId(), id, body.role());
        return members.get(caller.workspaceId(), id);
    }

    /** Remove a member. Needs `admin`, but anyone may leave. The last owner stays. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    void removeMember(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(caller.credential().equals(new Credential.Person(id)) ? Scope.LINKS_READ : Scope.ADMIN);
        members.remove(caller.workspaceId(), id);
    }

    /**
     * Make a password reset link for a member. Needs `admin`. Whoever holds the link can take the account, so it is
     * refused for one that reaches beyond this workspace.
     */
    @PostMapping("/{id}/reset-link")
    @ResponseStatus(HttpStatus.CREATED)
    @Transactional
    OneTimeLink createMemberResetLink(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.ADMIN);
        Member member = members.get(caller.workspaceId(), id);
        if (!member.resettable()) {
            throw ApiProblem.forbidden("This account belongs to another workspace too, administers the instance or uses"
                    + " single sign-on, so only an administrator of the instance can reset its password.");
        }
        return tickets.reset(caller, caller.workspaceId(), member.email());
    }
}
