package dev.ridgeline.model;

/**
 * One input of an inner form, made from input number {@code input} of the user's: {@code (g(x) - centre) * factor}, with
 * g given by the kind.
 *
 * @param origin the x at which a logarithm's argument is zero, or the level that an indicator marks
 */
public record Feature(int input, Kind kind, double origin, double centre, double factor) {
    /** What is done to the user's input before it is scaled. */
    public enum Kind {
        /** Nothing. */
        LINEAR,
        /** ln(x - origin). */
        LOG,
        /** 1 if x is the origin, else 0. */
        INDICATOR
    }

    /** The feature that maps {@code lower..upper} to -1..1. */
    public static Feature spanning(int input, Kind kind, double origin, double lower, double upper) {
        Feature raw = new Feature(input, kind, origin, 0, 1);
        double from = kind == Kind.INDICATOR ? 0 : raw.of(lower);
        double to = kind == Kind.INDICATOR ? 1 : raw.of(upper);
        return new Feature(input, kind, origin, from / 2 + to / 2, 2 / (to - from));
    }

    /** The feature's value. */
    public double of(double x) {
        double g = switch (kind) {
            case LINEAR -> x;
            case LOG -> Math.log(x - origin);
            case INDICATOR -> x == origin ? 1 : 0;
        };
        return (g - centre) * factor;
    }

    double slope(double x) {
        return switch (kind) {
            case LINEAR -> factor;
            case LOG -> factor / (x - origin);
            case INDICATOR -> 0;
        };
    }

    double curvature(double x) {
        return kind == Kind.LOG ? -slope(x) / (x - origin) : 0;
    }
}
