package dev.ridgeline.theory;

import java.util.Locale;

/** Refusals of the theory's constants, phrased so that NaN fails. */
final class Checks {
    private Checks() {}

    static double positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be a positive number, not " + value);
        }
        return value;
    }

    static double notNegative(String name, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be zero or a positive number, not " + value);
        }
        return value;
    }

    static void between(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    String.format(Locale.ROOT, "%s must be from %,d to %,d, not %,d", name, least, most, value));
        }
    }

    /** Rounds up to at least 1, but takes a value that is a whole number up to rounding for that number. */
    static double ceiling(double value) {
        double nearest = Math.rint(value);
        return Math.max(1, Math.abs(value - nearest) <= 1e-14 * value ? nearest : Math.ceil(value));
    }
}
