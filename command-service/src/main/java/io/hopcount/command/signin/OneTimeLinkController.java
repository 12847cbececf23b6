package io.hopcount.command.signin;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.access.PublicRoute;
import io.hopcount.access.Role;
import io.hopcount.command.person.Passwords;
import io.hopcount.command.person.People;
import io.hopcount.command.person.Person;
import io.hopcount.command.person.Sessions;
import io.hopcount.command.ticket.Ticket;
import io.hopcount.command.ticket.Tickets;
import io.hopcount.command.workspace.Members;
import io.hopcount.command.workspace.Membership;
import io.hopcount.command.workspace.Workspaces;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/auth")
class OneTimeLinkController {
    /**
     * The first account.
     *
     * @param token what follows the `#` in the link that the server printed
     */
    record FirstAccount(
            @NotBlank String token,
            @NotBlank @Email @Size(max = 254) String email,
            @NotBlank @Size(max = 100) String name,

            @NotNull @Size(min = Passwords.MIN_LENGTH, max = Passwords.MAX_LENGTH)
            String password) {}

    record InvitationToken(@NotBlank String token) {}

    /**
     * What an invitation offers.
     *
     * @param hasAccount whether its email has an account, whose holder must be signed in to accept
     */
    record InvitationPreview(String workspaceName, String email, Role role, boolean hasAccount) {}

    /**
     * An answer to an invitation.
     *
     * @param name for a new account
     * @param password for a new account
     */
    record Acceptance(
            @NotBlank String token,
            @Size(max = 100) @Nullable String name,

            @Size(min = Passwords.MIN_LENGTH, max = Passwords.MAX_LENGTH) @Nullable
            String password) {}

    record PasswordReset(
            @NotBlank String token,

            @NotNull @Size(min = Passwords.MIN_LENGTH, max = Passwords.MAX_LENGTH)
            String password) {}

    private final Tickets tickets;
    private final People people;
    private final Passwords passwords;
    private final Sessions sessions;
    private final Members members;
    private final Workspaces workspaces;

    OneTimeLinkController(
            Tickets tickets,
            People people,
            Passwords passwords,
            Sessions sessions,
            Members members,
            Workspaces workspaces) {
        this.tickets = tickets;
        this.people = people;
        this.passwords = passwords;
        this.sessions = sessions;
        this.members = members;
        this.workspaces = workspaces;
    }

    /** Make the first account. It administers the instance, owns the first workspace, and is signed in. */
    @PostMapping("/setup")
    @PublicRoute
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    void createFirstAccount(
            @Valid @RequestBody FirstAccount body, HttpServletRequest request, HttpServletResponse response) {
        people.lockAdministrators();
        tickets.redeem(Ticket.Kind.SETUP, body.token());
        UUID id = people.create(body.email(), body.name());
        passwords.set(id, body.password());
        people.setInstanceAdmin(id, true);
        members.add(workspaces.first(), id, Role.OWNER);
        sessions.start(id, request, response);
    }

    /** See what an invitation offers. This does not use it up. */
    @PostMapping("/invitation/preview")
    @PublicRoute
    InvitationPreview previewInvitation(@Valid @RequestBody InvitationToken body) {
        Ticket invitation = tickets.find(Ticket.Kind.INVITATION, body.token());
        return new InvitationPreview(
                workspaces.get(invitation.invitedTo()).name(),
                invitation.email(),
                invitation.invitedAs(),
                people.byEmail(invitation.email()).isPresent());
    }

    /** Accept an invitation. A new account is made and signed in; the holder of an existing one must be signed in. */
    @PostMapping("/invitation")
    @PublicRoute
    @Transactional
    Membership acceptInvitation(
            @AuthenticationPrincipal @Nullable Caller caller,
            @Valid @RequestBody Acceptance body,
            HttpServletRequest request,
            HttpServletResponse response) {
        Ticket invitation = tickets.redeem(Ticket.Kind.INVITATION, body.token());
        UUID id = people.byEmail(invitation.email()).map(Person::id).orElse(null);
        if (id == null) {
            id = people.create(invitation.email(), required("name", body.name()));
            passwords.set(id, required("password", body.password()));
            sessions.start(id, request, response);
        } else if (caller == null || !caller.credential().equals(new Credential.Person(id))) {
            throw ApiProblem.forbidden("Sign in as " + invitation.email() + " to accept this invitation.");
        }
        members.add(invitation.invitedTo(), id, invitation.invitedAs());
        return members.of(id).stream()
                .filter(membership -> membership.id().equals(invitation.invitedTo()))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Set a new password with a reset link. It signs in, ends the account's other sessions and disconnects it from
     * single sign-on, so that whoever held it before is out.
     */
    @PostMapping("/reset")
    @PublicRoute
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    void resetPassword(
            @Valid @RequestBody PasswordReset body, HttpServletRequest request, HttpServletResponse response) {
        Ticket reset = tickets.redeem(Ticket.Kind.RESET, body.token());
        UUID id = people.byEmail(reset.email()).orElseThrow().id();
        passwords.set(id, body.password());
        people.disconnect(id);
        sessions.endAll(id);
        sessions.start(id, request, response);
    }

    private static String required(String field, @Nullable String value) {
        if (value == null || value.isBlank()) {
            throw ApiProblem.invalid(field, field + " is required for a new account.");
        }
        return value;
    }
}
