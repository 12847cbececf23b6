package io.hopcount.problems;

import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import tools.jackson.databind.json.JsonMapper;

/** Replaces Tomcat's HTML page for the requests that it refuses before any filter sees them. */
final class ProblemValve extends ErrorReportValve {
    private final JsonMapper json;

    ProblemValve(JsonMapper json) {
        this.json = json;
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        ProblemDetail problem = ProblemDetail.forStatus(response.getStatus());
        problem.setDetail(detail(problem, failure));
        try {
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            Writer writer = response.getReporter();
            if (writer != null) {
                writer.write(json.writeValueAsString(problem));
                response.finishResponse();
            }
        } catch (IOException | IllegalStateException e) {
            getContainer().getLogger().debug("The client left before its error was sent", e);
        }
    }

    private static String detail(ProblemDetail problem, @Nullable Throwable failure) {
        if (problem.getStatus() == HttpStatus.INTERNAL_SERVER_ERROR.value()) {
            return Problems.UNEXPECTED;
        }
        if (problem.getStatus() != HttpStatus.BAD_REQUEST.value()) {
            return problem.getTitle() + ".";
        }
        return failure != null && String.valueOf(failure.getMessage()).contains("too large")
                ? "The request line and headers are larger than the limit of 64 KB."
                : "The request is not valid HTTP. Check its headers, and percent-encode its path and query.";
    }
}
