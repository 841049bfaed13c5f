package dev.ridgeline.theory;

/** The assumed bound Phi = a1 W^-p + a2 D^-q + estimation, on the excess risk of width W and depth D. */
public record RiskBound(double a1, double p, double a2, double q, Estimation estimation) {
    public RiskBound {
        Checks.positive("a1", a1);
        Checks.positive("p", p);
        Checks.positive("a2", a2);
        Checks.positive("q", q);
    }

    /** W^-p + D^-q + sqrt(W D / n). */
    public static RiskBound of(double p, double q) {
        return new RiskBound(1, p, 1, q, Estimation.Power.root(1));
    }

    public double widthTerm(double width) {
        return a1 * Math.pow(width, -p);
    }

    public double depthTerm(double depth) {
        return a2 * Math.pow(depth, -q);
    }

    /** Phi. */
    public double at(double width, double depth, double samples) {
        return widthTerm(width) + depthTerm(depth) + estimation.at(width, depth, samples);
    }
}
