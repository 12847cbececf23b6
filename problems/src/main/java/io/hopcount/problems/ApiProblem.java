package io.hopcount.problems;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;

/** A refusal, thrown from a controller. {@code detail} is a sentence for a person; {@code field} is for a program. */
public final class ApiProblem extends ErrorResponseException {
    private static final long serialVersionUID = 1L;

    public ApiProblem(HttpStatusCode status, @Nullable String field, String detail) {
        super(status, ProblemDetail.forStatusAndDetail(status, detail), null);
        if (field != null) {
            getBody().setProperty("field", field);
        }
    }

    public static ApiProblem invalid(String field, String detail) {
        return new ApiProblem(HttpStatus.BAD_REQUEST, field, detail);
    }

    public static ApiProblem notFound(String detail) {
        return new ApiProblem(HttpStatus.NOT_FOUND, null, detail);
    }

    public static ApiProblem forbidden(String detail) {
        return new ApiProblem(HttpStatus.FORBIDDEN, null, detail);
    }

    public static ApiProblem conflict(@Nullable String field, String detail) {
        return new ApiProblem(HttpStatus.CONFLICT, field, detail);
    }

    public static ApiProblem unauthorized(String detail) {
        ApiProblem problem = new ApiProblem(HttpStatus.UNAUTHORIZED, null, detail);
        problem.getHeaders().set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        return problem;
    }

    public static ApiProblem unavailable(String detail) {
        return new ApiProblem(HttpStatus.SERVICE_UNAVAILABLE, null, detail).retryAfter(Duration.ofSeconds(5));
    }

    /** Sets {@code Retry-After}, rounded up so that a client that obeys it is not early. */
    public ApiProblem retryAfter(Duration wait) {
        getHeaders()
                .set(
                        HttpHeaders.RETRY_AFTER,
                        Long.toString(wait.plusSeconds(1).minusNanos(1).toSeconds()));
        return this;
    }
}
