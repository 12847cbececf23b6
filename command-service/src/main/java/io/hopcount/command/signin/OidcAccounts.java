package io.hopcount.command.signin;

import io.hopcount.access.Role;
import io.hopcount.access.oidc.OidcSettings;
import io.hopcount.command.person.People;
import io.hopcount.command.person.Person;
import io.hopcount.command.ticket.Ticket;
import io.hopcount.command.ticket.Tickets;
import io.hopcount.command.workspace.Members;
import io.hopcount.command.workspace.Workspaces;
import io.hopcount.problems.ApiProblem;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * Finds or makes the account of someone whom the provider vouches for. It goes by their subject and never by their
 * email: anyone who may invite can make an account under any email, and would be waiting in it.
 */
@Component
class OidcAccounts {
    private final OidcSettings settings;
    private final People people;
    private final Tickets tickets;
    private final Members members;
    private final Workspaces workspaces;

    OidcAccounts(OidcSettings settings, People people, Tickets tickets, Members members, Workspaces workspaces) {
        this.settings = settings;
        this.people = people;
        this.tickets = tickets;
        this.members = members;
        this.workspaces = workspaces;
    }

    @Transactional
    UUID signIn(OidcUser user) {
        return known(user).map(Person::id).orElseGet(() -> admitUninvited(user));
    }

    @Transactional
    UUID accept(OidcUser user, String invitationToken) {
        Ticket invitation = tickets.redeem(Ticket.Kind.INVITATION, invitationToken);
        Optional<Person> known = known(user);
        if (known.isPresent() && !known.get().email().equals(invitation.email())) {
            throw ApiProblem.conflict("email", "The invitation is for another account.");
        }
        UUID id = known.map(Person::id).orElseGet(() -> create(user, invitation.email()));
        members.add(invitation.invitedTo(), id, invitation.invitedAs());
        return id;
    }

    UUID connect(OidcUser user, UUID personId) {
        people.connect(personId, settings.issuer(), subject(user));
        return personId;
    }

    private UUID admitUninvited(OidcUser user) {
        Role role = settings.defaultRole();
        String email = user.getEmail();
        if (role == null || email == null || Boolean.FALSE.equals(user.getEmailVerified())) {
            throw ApiProblem.forbidden("This identity has no account here.");
        }
        UUID id = create(user, email);
        members.add(workspaces.first(), id, role);
        return id;
    }

    private UUID create(OidcUser user, String email) {
        return connect(user, people.create(email, Objects.requireNonNullElse(user.getFullName(), email)));
    }

    private Optional<Person> known(OidcUser user) {
        return people.byIdentity(settings.issuer(), subject(user));
    }

    private static String subject(OidcUser user) {
        return Objects.requireNonNull(user.getSubject());
    }
}
