package io.hopcount.problems;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import org.springframework.web.context.request.async.AsyncRequestTimeoutException;
import tools.jackson.databind.json.JsonMapper;

/** Answers an exception with its problem, whatever the client said it accepts. */
@ControllerAdvice
class ProblemWriter {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemWriter.class);

    private final JsonMapper json;

    ProblemWriter(JsonMapper json) {
        this.json = json;
    }

    @ExceptionHandler
    void write(Exception failure, HttpServletRequest request, HttpServletResponse response) throws Exception {
        if (Problems.cause(failure, AsyncRequestNotUsableException.class).isPresent()
                || (response.isCommitted() && failure instanceof AsyncRequestTimeoutException)) {
            return; // The client has gone, or a feed has run its time.
        }
        if (response.isCommitted()) {
            throw failure; // Tomcat then breaks the connection, so that half an export cannot pass for a whole one.
        }
        ErrorResponse problem = Problems.response(failure);
        if (problem.getStatusCode().isSameCodeAs(HttpStatus.INTERNAL_SERVER_ERROR)) {
            LOG.error("{} {} failed", request.getMethod(), request.getRequestURI(), failure);
        } else if (problem.getStatusCode().is5xxServerError()) {
            LOG.warn("{} {} was put off: {}", request.getMethod(), request.getRequestURI(), failure.toString());
        }
        send(problem, response);
    }

    private void send(ErrorResponse problem, HttpServletResponse response) throws IOException {
        byte[] body = json.writeValueAsBytes(problem.getBody());
        response.resetBuffer();
        response.setStatus(problem.getStatusCode().value());
        problem.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
