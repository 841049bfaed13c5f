package dev.ridgeline.select;

import dev.ridgeline.model.Words;

/** The family of models to fit. */
public enum Method {
    /** Search all families, and mix them where that helps. */
    AUTO,
    CHEBYSHEV,
    NETWORK,
    /** A frozen random hidden layer under a least-squares output layer. */
    FEATURES,
    /** A Gaussian process, kept as a network of radial units. */
    KRIGING;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
