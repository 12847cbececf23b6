package io.hopcount.access.caller;

import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StringUtils;

/** What a request says about its caller. Nothing here asks for parameters, which would use up a form's body. */
public final class Presented {
    public static final String KEY_HEADER = "X-API-Key";
    public static final String WORKSPACE_HEADER = "X-Workspace";

    private static final String BEARER = "Bearer ";
    private static final Pattern WORKSPACE_PARAMETER = Pattern.compile("(?:^|&)workspace=([^&]*)");

    private Presented() {}

    static @Nullable String token(HttpServletRequest request) {
        String key = request.getHeader(KEY_HEADER);
        if (key != null) {
            return key;
        }
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        return authorization != null && StringUtils.startsWithIgnoreCase(authorization, BEARER)
                ? authorization.substring(BEARER.length()).strip()
                : null;
    }

    /** The parameter is for an EventSource, an image or a download, which cannot send the header. */
    static @Nullable UUID workspace(HttpServletRequest request) {
        String id = request.getHeader(WORKSPACE_HEADER);
        String query = request.getQueryString();
        if (id == null && query != null) {
            Matcher parameter = WORKSPACE_PARAMETER.matcher(query);
            id = parameter.find() ? parameter.group(1) : null;
        }
        try {
            return id == null ? null : UUID.fromString(id);
        } catch (IllegalArgumentException e) {
            throw ApiProblem.invalid("workspace", "The workspace must be named by its id (a UUID).");
        }
    }
}
