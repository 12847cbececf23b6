package io.hopcount.command.person;

import io.hopcount.access.Caller;
import io.hopcount.access.caller.Callers;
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
@RequestMapping("/api/v1/people")
class PeopleController {
    record PersonChange(@NotNull Boolean instanceAdmin) {}

    private final People people;
    private final Tickets tickets;
    private final Callers callers;

    PeopleController(People people, Tickets tickets, Callers callers) {
        this.people = people;
        this.tickets = tickets;
        this.callers = callers;
    }

    /** List every account. For the instance's administrators. */
    @GetMapping
    Listing<Person> listPeople(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.requireInstanceAdmin();
        return people.list(paging);
    }

    /** Make or unmake an instance administrator. For the instance's administrators. The last one stays. */
    @PatchMapping("/{id}")
    @Transactional
    Person updatePerson(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody PersonChange body) {
        caller.requireInstanceAdmin();
        caller.requireLasting();
        keepingAnAdministrator(id, () -> people.setInstanceAdmin(id, body.instanceAdmin()));
        return people.get(id);
    }

    /** Delete an account. For the instance's administrators. The links and keys that it made stay. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    void deletePerson(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.requireInstanceAdmin();
        tickets.dropResets(people.get(id).email());
        keepingAnAdministrator(id, () -> people.delete(id));
    }

    /** Make a password reset link for anyone. For the instance's administrators. */
    @PostMapping("/{id}/reset-link")
    @ResponseStatus(HttpStatus.CREATED)
    @Transactional
    OneTimeLink createPersonResetLink(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.requireInstanceAdmin();
        return tickets.reset(caller, null, people.get(id).email());
    }

    private void keepingAnAdministrator(UUID id, Runnable change) {
        people.lockAdministrators();
        boolean wasOne = people.get(id).instanceAdmin();
        change.run();
        if (wasOne && people.firstAdministrator().isEmpty()) {
            throw ApiProblem.conflict(null, "This is the instance's last administrator. Make another first.");
        }
        callers.forget();
    }
}
