package io.hopcount.command.signin;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.access.Scope;
import io.hopcount.command.person.Passwords;
import io.hopcount.command.person.People;
import io.hopcount.command.person.Person;
import io.hopcount.command.person.Sessions;
import io.hopcount.command.ticket.Tickets;
import io.hopcount.command.workspace.Members;
import io.hopcount.command.workspace.Membership;
import io.hopcount.command.workspace.Workspace;
import io.hopcount.command.workspace.Workspaces;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/me")
class MeController {
    /**
     * Who is calling.
     *
     * @param actor how history names the caller
     * @param scopes what they may do in `workspace`, with those that `admin` includes
     * @param workspace where this call acted; null for a share link, or a person who is not a member of it
     * @param person null for a key or a share link
     * @param memberships a person's workspaces, the default one first
     * @param share what a share link shows
     */
    record Me(
            String actor,
            List<Scope> scopes,
            boolean instanceAdmin,
            @Nullable Workspace workspace,
            @Nullable Person person,
            List<Membership> memberships,
            @Nullable SharedView share) {}

    /** The statistics that a share link opens: those of `link` or of `tag`. */
    record SharedView(
            String name, @Nullable UUID link, @Nullable String tag) {}

    record ProfileChange(@NotBlank @Size(max = 100) String name) {}

    record PasswordChange(
            @NotEmpty @Size(max = Passwords.MAX_LENGTH) String currentPassword,

            @NotNull @Size(min = Passwords.MIN_LENGTH, max = Passwords.MAX_LENGTH)
            String newPassword) {}

    private final People people;
    private final Passwords passwords;
    private final Sessions sessions;
    private final Tickets tickets;
    private final Members members;
    private final Workspaces workspaces;
    private final TransactionTemplate transaction;

    MeController(
            People people,
            Passwords passwords,
            Sessions sessions,
            Tickets tickets,
            Members members,
            Workspaces workspaces,
            TransactionTemplate transaction) {
        this.people = people;
        this.passwords = passwords;
        this.sessions = sessions;
        this.tickets = tickets;
        this.members = members;
        this.workspaces = workspaces;
        this.transaction = transaction;
    }

    /** See who is calling and what they may do. Any key, session or share link may ask. */
    @GetMapping
    Me getMe(@AuthenticationPrincipal Caller caller) {
        Credential credential = caller.credential();
        boolean isPerson = credential instanceof Credential.Person;
        return new Me(
                caller.actor(),
                Stream.of(Scope.values()).filter(caller::has).toList(),
                caller.instanceAdmin(),
                caller.scopes().isEmpty() ? null : workspaces.get(caller.workspaceId()),
                isPerson ? people.get(credential.id()) : null,
                isPerson ? members.of(credential.id()) : List.of(),
                credential instanceof Credential.Share share
                        ? new SharedView(caller.actor(), share.linkId(), share.tag())
                        : null);
    }

    /** Change your name. */
    @PatchMapping
    Person updateMe(@AuthenticationPrincipal Caller caller, @Valid @RequestBody ProfileChange body) {
        UUID id = caller.requirePerson().id();
        people.rename(id, body.name());
        return people.get(id);
    }

    /** Change your password. Your other sessions end. */
    @PostMapping("/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void changePassword(
            @AuthenticationPrincipal Caller caller,
            @Valid @RequestBody PasswordChange body,
            HttpServletRequest request,
            HttpServletResponse response) {
        Person person = people.get(caller.requirePerson().id());
        if (!passwords.matches(person.email(), body.currentPassword(), request)) {
            throw ApiProblem.invalid("currentPassword", "currentPassword is wrong.");
        }
        transaction.executeWithoutResult(status -> {
            passwords.set(person.id(), body.newPassword());
            tickets.dropResets(person.email());
            sessions.endAll(person.id());
            sessions.start(person.id(), request, response);
        });
    }
}
