package dev.ridgeline.select;

/** The largest error that is asked for: a share of the output's range, or else an amount in the output's units. */
public record Tolerance(double size, boolean relative) {
    public Tolerance {
        if (!(size > 0 && Double.isFinite(size))) {
            throw new IllegalArgumentException("tolerance " + size + " is not a positive number");
        }
    }

    /** The largest error allowed for an output of this range. */
    public double allowed(double range) {
        return relative ? size * range : size;
    }
}
