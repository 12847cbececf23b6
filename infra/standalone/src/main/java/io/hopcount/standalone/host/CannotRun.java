package io.hopcount.standalone.host;

/** A refusal that the operator can act on. Its message is one sentence, and is shown without a stack trace. */
public final class CannotRun extends RuntimeException {
    public CannotRun(String sentence) {
        super(sentence);
    }

    public CannotRun(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
