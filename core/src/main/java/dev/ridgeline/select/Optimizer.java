package dev.ridgeline.select;

import dev.ridgeline.model.Words;

/** How a network is trained. */
public enum Optimizer {
    /** Levenberg-Marquardt: many digits, for up to a few thousand weights. */
    LM,
    ADAM;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
