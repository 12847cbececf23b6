package io.hopcount.access.caller;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.hopcount.access.Caller;
import io.hopcount.access.Secrets;
import io.hopcount.access.oidc.IdentityProvider;
import io.hopcount.problems.ApiProblem;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.StringUtils;

/** Finds the caller for a token or a session, and remembers it briefly. */
@Component
public class Callers {
    /** The longest that another node honours a credential after it is revoked. */
    private static final Duration MEMORY = Duration.ofSeconds(3);

    private static final int MAX_REMEMBERED = 10_000;

    private record Question(
            boolean session, String hash, @Nullable UUID workspaceId) {}

    private final CallerViews views;
    private final IdentityProvider provider;
    private final Cache<Question, Caller> remembered = Caffeine.newBuilder()
            .expireAfterWrite(MEMORY)
            .maximumSize(MAX_REMEMBERED)
            .build();

    Callers(CallerViews views, IdentityProvider provider) {
        this.views = views;
        this.provider = provider;
    }

    /** Makes a change of rights take effect on this node as soon as it is committed. */
    public void forget() {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            remembered.invalidateAll();
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                remembered.invalidateAll();
            }
        });
    }

    Optional<Caller> byToken(String token, @Nullable UUID workspaceId) {
        String hash = Secrets.hash(token);
        return recall(
                new Question(false, hash, workspaceId),
                () -> views.key(hash)
                        .or(() -> token.startsWith(Secrets.SHARE_PREFIX) ? views.share(hash) : Optional.empty())
                        .map(caller -> requireIn(workspaceId, caller))
                        .or(() -> byJwt(token, workspaceId)));
    }

    Optional<Caller> bySession(String token, @Nullable UUID workspaceId) {
        String hash = Secrets.hash(token);
        return recall(new Question(true, hash, workspaceId), () -> views.session(hash, workspaceId));
    }

    private Optional<Caller> byJwt(String token, @Nullable UUID workspaceId) {
        if (!provider.isConfigured() || StringUtils.countOccurrencesOf(token, ".") != 2) {
            return Optional.empty();
        }
        Optional<Jwt> verified = provider.verify(token);
        return verified.flatMap(
                jwt -> views.identity(provider.issuer(), String.valueOf(jwt.getSubject()), workspaceId));
    }

    private static Caller requireIn(@Nullable UUID workspaceId, Caller caller) {
        if (workspaceId != null && !workspaceId.equals(caller.workspaceId())) {
            throw ApiProblem.forbidden("This key belongs to another workspace than the one that the call names.");
        }
        return caller;
    }

    /** Not {@code Cache.get}: with Postgres away, each of a key's calls would wait out the time-outs of those before it. */
    private Optional<Caller> recall(Question question, Supplier<Optional<Caller>> lookUp) {
        return Optional.ofNullable(remembered.getIfPresent(question)).or(() -> {
            Optional<Caller> found = lookUp.get();
            found.ifPresent(caller -> remembered.put(question, caller));
            return found;
        });
    }
}
