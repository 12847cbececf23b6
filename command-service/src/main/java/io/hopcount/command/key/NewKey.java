package io.hopcount.command.key;

import io.hopcount.access.Scope;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key to make.
 *
 * @param name what the key is for; history names it
 * @param scopes what it may do; `admin` includes the others
 * @param expiresAt when it stops working; by default, when the key that makes it does, or never
 * @param instanceAdmin whether it also administers the instance, which needs the scope `admin`
 */
record NewKey(
        @NotBlank @Size(max = 100) String name,
        @NotEmpty @Size(max = 10) List<@NotNull Scope> scopes,
        @Future @Nullable Instant expiresAt,
        @Nullable Boolean instanceAdmin) {

    boolean forInstanceAdmin() {
        return Boolean.TRUE.equals(instanceAdmin);
    }
}
