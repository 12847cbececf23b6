package io.hopcount.command.link;

/** Carries a refusal out of the check that found it. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Refusal refusal;

    public Refused(Refusal refusal) {
        super(refusal.detail(), null, false, false);
        this.refusal = refusal;
    }

    public static Refused invalid(String field, String detail) {
        return new Refused(new Refusal.Invalid(field, detail));
    }

    public static Refused noSuchLink() {
        return new Refused(new Refusal.NotFound("This workspace has no link with this id."));
    }

    public Refusal refusal() {
        return refusal;
    }
}
