package dev.ridgeline.select;

import dev.ridgeline.theory.Estimation;
import dev.ridgeline.theory.RiskBound;

/**
 * The three-term law, over a floor, as it fits a ladder's squared errors: RMSE^2 = floor^2 + unit^2 (a1 W^-p + a2 D^-q +
 * a3 W^a D^b n^-c). Every constant and exponent is estimated.
 *
 * @param unit the RMSE in whose square the bound is measured, so that its constants do not depend on the output's units
 */
public record ErrorLaw(
        double floor, double unit, double a1, double p, double a2, double q, Estimation.Power estimation) {
    /** The three terms. */
    public RiskBound bound() {
        return new RiskBound(a1, p, a2, q, estimation);
    }

    public double rmse(int width, int depth, double rows) {
        return Math.hypot(floor, unit * Math.sqrt(bound().at(width, depth, rows)));
    }

    /** The value of the three terms at which the RMSE is this; it must be above the floor. */
    double excess(double rmse) {
        return ((rmse - floor) / unit) * ((rmse + floor) / unit);
    }
}
