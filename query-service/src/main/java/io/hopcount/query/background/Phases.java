package io.hopcount.query.background;

/** The order in which the parts of the redirect path start. They stop in reverse, so that each can drain into the next. */
public final class Phases {
    /** Caches, salts and reports: what the listener and the shipper rely on. */
    public static final int SUPPORT = 1_000;
    /** Late, so that whatever counts clicks in the same process is still running while the journal drains. */
    public static final int SHIPPER = Integer.MAX_VALUE - 20;

    public static final int LISTENER = Integer.MAX_VALUE - 10;

    private Phases() {}
}
