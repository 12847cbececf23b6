package io.hopcount.command.signin;

import io.hopcount.access.Caller;
import io.hopcount.access.PublicRoute;
import io.hopcount.access.oidc.OidcSettings;
import io.hopcount.command.person.Passwords;
import io.hopcount.command.person.People;
import io.hopcount.command.person.Person;
import io.hopcount.command.person.Sessions;
import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/auth")
class SignInController {
    /**
     * What the sign-in page offers.
     *
     * @param setupNeeded whether the first account is still to be made, with the link that the server printed
     * @param singleSignOn the name of the identity provider, if there is one
     * @param signedIn whether this call came with a valid session or key
     */
    record SignInOptions(boolean setupNeeded, @Nullable String singleSignOn, boolean signedIn) {}

    record SignIn(
            @NotBlank @Size(max = 254) String email,
            @NotEmpty @Size(max = Passwords.MAX_LENGTH) String password) {}

    private final People people;
    private final Passwords passwords;
    private final Sessions sessions;
    private final OidcSettings oidc;

    SignInController(People people, Passwords passwords, Sessions sessions, OidcSettings oidc) {
        this.people = people;
        this.passwords = passwords;
        this.sessions = sessions;
        this.oidc = oidc;
    }

    /** See the ways to sign in. Like any call without a key, it sets the `XSRF-TOKEN` cookie. */
    @GetMapping
    @PublicRoute
    SignInOptions getSignInOptions(@AuthenticationPrincipal @Nullable Caller caller) {
        return new SignInOptions(
                people.firstAdministrator().isEmpty(), oidc.issuer().isEmpty() ? null : oidc.name(), caller != null);
    }

    /** Sign in with a password. Sets the session cookie. */
    @PostMapping("/sign-in")
    @PublicRoute
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signIn(@Valid @RequestBody SignIn body, HttpServletRequest request, HttpServletResponse response) {
        Optional<Person> person = passwords.matches(body.email(), body.password(), request)
                ? people.byEmail(body.email())
                : Optional.empty();
        sessions.start(
                person.orElseThrow(() -> ApiProblem.unauthorized("The email or the password is wrong."))
                        .id(),
                request,
                response);
    }

    /** Sign out. Ends the session on every node. */
    @PostMapping("/sign-out")
    @PublicRoute
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(HttpServletRequest request, HttpServletResponse response) {
        sessions.end(request, response);
    }
}
