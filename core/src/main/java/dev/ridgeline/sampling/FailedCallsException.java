package dev.ridgeline.sampling;

/** So many calls of a function failed that the fit gave up. The results of the others are not lost. */
public final class FailedCallsException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient Evaluations evaluations;

    FailedCallsException(String message, Evaluations evaluations) {
        super(message);
        this.evaluations = evaluations;
    }

    /** Every call that was made. */
    public Evaluations evaluations() {
        return evaluations;
    }
}
