package io.hopcount.command.setup;

import io.hopcount.access.AppAddress;
import io.hopcount.command.person.People;
import io.hopcount.command.person.Person;
import io.hopcount.command.ticket.Tickets;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The way back in for an operator, who proves who they are by having the database. It needs no running service. */
public final class Recovery {
    private final People people;
    private final Tickets tickets;

    public Recovery(JdbcClient jdbc, String appUrl) {
        people = new People(jdbc);
        tickets = new Tickets(jdbc, new AppAddress(appUrl));
    }

    /** A sentence with a one-time link: for the first administrator, or for the first account if there is none. */
    public String forAdministrator() {
        return people.firstAdministrator()
                .map(this::reset)
                .orElseGet(() -> "Make the first account at " + tickets.setup().url());
    }

    /** A sentence with a one-time link, if an account has this email. */
    public Optional<String> forEmail(String email) {
        return people.byEmail(email).map(this::reset);
    }

    private String reset(Person person) {
        return "Set a new password for " + person.email() + " at "
                + tickets.reset(null, null, person.email()).url();
    }
}
