package dev.ridgeline;

import dev.ridgeline.model.Words;

/** What a surrogate does with a point outside its domain. */
public enum Outside {
    /** Throws, naming the input, the value and the bounds. */
    REFUSE,
    /** Evaluates the model there, with no promise about the error. */
    EXTRAPOLATE,
    /** Evaluates at the nearest point of the domain. */
    CLAMP;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
