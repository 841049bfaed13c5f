package dev.ridgeline.chebyshev;

/** A function has no finite value at so many points of a grid that the others cannot stand in for them. */
public final class GapException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    GapException(String message) {
        super(message);
    }
}
