package io.hopcount.query.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.util.HtmlUtils;

/** A whole page with its status. All text that comes from a link or a visitor is escaped here. */
public record Page(int status, String html) {
    private static final String LAYOUT = layout();

    public static final Page HOME =
            notice(404, "Nothing here", "This address serves short links. Check that you have the whole link.");
    public static final Page NOT_FOUND =
            notice(404, "Link not found", "No link has this address. Check it for a missing or mistyped character.");
    public static final Page NOT_STARTED =
            notice(404, "This link is not active yet", "It has been set to open at a later time. Please come back.");
    public static final Page GONE =
            notice(410, "This link is no longer available", "It has been turned off or removed.");
    public static final Page EXPIRED =
            notice(410, "This link has expired", "Ask whoever sent it to you for a new one.");
    public static final Page USED_UP =
            notice(410, "This link has been used up", "It could be opened only a set number of times.");
    public static final Page NEUTRAL =
            notice(200, "A short link", "Open this link in a web browser to go where it leads.");
    public static final Page UNAVAILABLE =
            notice(503, "Please try again", "This link cannot be opened just now. It should work again in a moment.");
    public static final Page PREFETCH_DECLINED = notice(503, "Not loaded in advance", "Open the link to follow it.");
    public static final Page BAD_REQUEST = notice(400, "Bad request", "The request is not valid HTTP.");
    public static final Page METHOD_NOT_ALLOWED = notice(405, "Method not allowed", "Open this link with GET or HEAD.");

    public static Page tooLarge(int status, String what, int limitBytes) {
        return notice(status, "Request too large", "The limit for its " + what + " is " + limitBytes / 1024 + " KB.");
    }

    /** @param referrer carried through the form, so that the click is credited to where the visitor came from */
    public static Page passwordForm(int status, @Nullable String complaint, @Nullable String referrer) {
        return page(status, "This link needs a password", """
                <form method="post">
                <label for="password">Password</label>
                <input id="password" name="password" type="password" autocomplete="off" required autofocus%s>
                %s<input name="referrer" type="hidden" value="%s">
                <button>Continue</button>
                </form>""".formatted(
                        complaint == null ? "" : " aria-invalid=\"true\" aria-describedby=\"complaint\"",
                        complaint == null ? "" : "<p id=\"complaint\" role=\"alert\">" + escape(complaint) + "</p>",
                        escape(referrer == null ? "" : referrer)));
    }

    /**
     * @param destination null for a protected link
     * @param varies whether other visitors may be sent elsewhere
     * @param path the link's own, so that going on is counted and checked like any other visit
     */
    public static Page preview(@Nullable String title, @Nullable String destination, boolean varies, String path) {
        String body = destination == null
                ? "<p>This link is protected, so where it leads is not shown.</p>"
                : "<p>It leads to:</p><p class=\"url\">" + escape(destination) + "</p>"
                        + (varies ? "<p>Other visitors may be sent elsewhere.</p>" : "");
        return page(
                200,
                title == null || title.isBlank() ? "Link preview" : title,
                body + "<a class=\"button\" href=\"" + escape(path) + "\">Continue</a>");
    }

    private static Page notice(int status, String heading, String text) {
        return page(status, heading, "<p>" + text + "</p>");
    }

    private static Page page(int status, String heading, String body) {
        return new Page(status, String.format(LAYOUT, escape(heading), body));
    }

    private static String escape(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }

    private static String layout() {
        try {
            return new ClassPathResource("pages/layout.html").getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
