package dev.ridgeline;

/** A fit fell short of what was asked. The best model that it found is not lost. */
public final class ShortfallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Surrogate best;

    ShortfallException(String message, Surrogate best) {
        super(message);
        this.best = best;
    }

    /** The best model found; its verdict says how it falls short. */
    public Surrogate best() {
        return best;
    }
}
