package dev.ridgeline.chebyshev;

/** A function of one number has a pole, or too much detail to resolve. The best series that was found is not lost. */
public final class UnresolvedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient Chebyshev best;

    UnresolvedException(String message, Chebyshev best) {
        super(message);
        this.best = best;
    }

    /** The series, which is accurate away from the places that the message names. */
    public Chebyshev best() {
        return best;
    }
}
