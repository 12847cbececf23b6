package io.hopcount.command.input;

import io.hopcount.problems.ApiProblem;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.http.HttpStatus;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.DeserializationContext;

/** Counts the values of one link as they are parsed. In memory each takes some fifty times its bytes, or more. */
final class ValueCounter extends JsonParserDelegate {
    private static final int MAX_IN_LINK = 20_000;
    private static final int MAX_IN_BODY = 500_000;

    private final AtomicInteger inBody;
    private int inLink;

    ValueCounter(JsonParser parser, DeserializationContext context) {
        super(parser);
        inBody = context.getAttribute(ValueCounter.class) instanceof AtomicInteger soFar ? soFar : new AtomicInteger();
        context.setAttribute(ValueCounter.class, inBody);
    }

    @Override
    public JsonToken nextToken() {
        if (++inLink > MAX_IN_LINK || inBody.incrementAndGet() > MAX_IN_BODY) {
            throw new ApiProblem(
                    HttpStatus.CONTENT_TOO_LARGE,
                    null,
                    String.format(
                            Locale.ROOT,
                            "The body is past the limit of %,d JSON values in a link, or %,d in all.",
                            MAX_IN_LINK,
                            MAX_IN_BODY));
        }
        return super.nextToken();
    }
}
