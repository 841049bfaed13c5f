package dev.ridgeline.model;

/** Why training ended. */
public enum Stop {
    /** It took all the steps that it was given. */
    STEPS_USED,
    /** The residuals reached the rounding level. */
    EXACT,
    /** Further steps gained nothing. */
    STALLED,
    /** The loss ran away. */
    DIVERGED,
    /** It was asked to stop. */
    INTERRUPTED;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
