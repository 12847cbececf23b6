package io.hopcount.command.imports.file;

import org.jspecify.annotations.Nullable;

/** Nothing in the file is imported. The message tells the person who sent it what to change. */
public final class UnreadableFile extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String option;
    private final boolean tooLarge;

    private UnreadableFile(String message, @Nullable String option, boolean tooLarge) {
        super(message);
        this.option = option;
        this.tooLarge = tooLarge;
    }

    public UnreadableFile(String message) {
        this(message, null, false);
    }

    public static UnreadableFile needing(String option, String message) {
        return new UnreadableFile(message, option, false);
    }

    public static UnreadableFile pastLimit(String message) {
        return new UnreadableFile(message, null, true);
    }

    /** The option of the import that would settle it. */
    public @Nullable String option() {
        return option;
    }

    public boolean tooLarge() {
        return tooLarge;
    }
}
