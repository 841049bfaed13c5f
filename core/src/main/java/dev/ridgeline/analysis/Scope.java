package dev.ridgeline.analysis;

import dev.ridgeline.model.Words;

/** What a model's figures are taken over. */
public enum Scope {
    /** The model's box, with independent, uniform inputs and equally likely levels. */
    BOX,
    /** The rows of its table that the model keeps. */
    DATA;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
