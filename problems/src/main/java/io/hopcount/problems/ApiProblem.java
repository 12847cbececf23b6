package io.hopcount.problems;

import org.jspecify.annotations.Nullable;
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
}
