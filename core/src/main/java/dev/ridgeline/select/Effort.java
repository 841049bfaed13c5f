package dev.ridgeline.select;

import dev.ridgeline.model.Words;

/** How much work a search may do. Work is counted in arithmetic, never in seconds, so results repeat. */
public enum Effort {
    QUICK(0.015),
    NORMAL(1),
    THOROUGH(6);

    private final double share;

    Effort(double share) {
        this.share = share;
    }

    /** The work allowed, as a multiple of the normal amount. */
    double share() {
        return share;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
