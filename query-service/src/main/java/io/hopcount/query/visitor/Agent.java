package io.hopcount.query.visitor;

import org.jspecify.annotations.Nullable;

/**
 * What a User-Agent header says. Every value comes from a fixed list, never from the header itself.
 *
 * @param device desktop, mobile, tablet, tv, console, wearable or bot
 * @param browser without a version; the app for an in-app browser; a known bot's name
 */
public record Agent(
        boolean bot,
        @Nullable String device,
        @Nullable String browser,
        @Nullable String os) {}
