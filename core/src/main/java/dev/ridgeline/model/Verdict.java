package dev.ridgeline.model;

/** How a fit ended. */
public enum Verdict {
    /** The tolerance, or the rounding level, was reached. */
    CONVERGED,
    /** No tolerance was asked, and this is the best model for the effort. */
    BEST_EFFORT,
    /** The function or table is noisy, and was smoothed. */
    NOISE_LIMITED,
    /** A tolerance was asked and not reached. */
    MISSED,
    /** The function has a pole that no budget will cure. */
    UNRESOLVED,
    /** Training ran away, as it does when a rate is far too large. */
    DIVERGED;

    /** Whether the result is short of what was asked. */
    public boolean fallsShort() {
        return this == MISSED || this == UNRESOLVED || this == DIVERGED;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
