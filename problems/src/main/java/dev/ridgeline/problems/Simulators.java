package dev.ridgeline.problems;

import dev.ridgeline.problems.Problem.Range;
import java.util.List;
import org.hipparchus.special.Erf;

/** Closed-form models from engineering and finance that stand in for simulators. */
public final class Simulators {
    /** Water flow through a borehole between two aquifers (Morris, Mitchell and Ylvisaker, 1993). */
    public static final Problem BOREHOLE = new Problem(
            "borehole",
            List.of(
                    new Range("radius", 0.05, 0.15),
                    new Range("influence", 100, 50000),
                    new Range("upper_transmissivity", 63070, 115600),
                    new Range("upper_head", 990, 1110),
                    new Range("lower_transmissivity", 63.1, 116),
                    new Range("lower_head", 700, 820),
                    new Range("length", 1120, 1680),
                    new Range("conductivity", 9855, 12045)),
            "flow",
            Simulators::borehole);

    /** The cycle time of a piston (Kenett and Zacks, 1998). */
    public static final Problem PISTON = new Problem(
            "piston",
            List.of(
                    new Range("mass", 30, 60),
                    new Range("area", 0.005, 0.02),
                    new Range("volume", 0.002, 0.01),
                    new Range("spring", 1000, 5000),
                    new Range("pressure", 90000, 110000),
                    new Range("ambient", 290, 296),
                    new Range("gas", 340, 360)),
            "cycle_time",
            Simulators::piston);

    /** The Black-Scholes price of a European call on a stock that yields 2%. */
    public static final Problem BLACK_SCHOLES = new Problem(
            "black-scholes",
            List.of(
                    new Range("spot", 80, 120),
                    new Range("strike", 90, 110),
                    new Range("expiry", 0.25, 1),
                    new Range("volatility", 0.15, 0.35),
                    new Range("rate", 0.01, 0.08)),
            "price",
            Simulators::call);

    /** The dividend yield in {@link #BLACK_SCHOLES}. */
    public static final double YIELD = 0.02;

    /** How far a shaken mass moves, over its static deflection, when a damped absorber rides on it. */
    public static final Problem ABSORBER = new Problem(
            "absorber",
            List.of(
                    new Problem.Range("mass", 8, 12),
                    new Problem.Range("spring", 800, 1200),
                    new Problem.Range("rider", 1, 3),
                    new Problem.Range("coupling", 100, 250),
                    new Problem.Range("damper", 8, 20),
                    new Problem.Range("frequency", 9, 14)),
            "gain",
            Simulators::absorber);

    private Simulators() {}

    private static double absorber(double[] x) {
        double squared = x[5] * x[5];
        double main = x[1] - x[0] * squared;
        double inertia = x[2] * squared;
        double friction = x[4] * x[5];
        return x[1]
                * Math.hypot(x[3] - inertia, friction)
                / Math.hypot(main * (x[3] - inertia) - inertia * x[3], friction * (main - inertia));
    }

    private static double borehole(double[] x) {
        double logRatio = Math.log(x[1] / x[0]);
        double resistance = logRatio / x[2] + logRatio / x[4] + 2 * x[6] / (x[0] * x[0] * x[7]);
        return 2 * Math.PI * (x[3] - x[5]) / resistance;
    }

    private static double piston(double[] x) {
        double mass = x[0];
        double area = x[1];
        double spring = x[3];
        double energy = x[4] * x[2] * x[5] / x[6];
        double load = x[4] * area + 19.62 * mass - spring * x[2] / area;
        double stroke = (Math.sqrt(load * load + 4 * spring * energy) - load) / (2 * spring);
        return 2 * Math.PI * Math.sqrt(mass / (spring + energy / (stroke * stroke)));
    }

    private static double call(double[] x) {
        double stock = x[0] * Math.exp(-YIELD * x[2]);
        double bond = x[1] * Math.exp(-x[4] * x[2]);
        double deviation = x[3] * Math.sqrt(x[2]);
        double d1 = Math.log(stock / bond) / deviation + deviation / 2;
        return stock * normalCdf(d1) - bond * normalCdf(d1 - deviation);
    }

    /** The standard normal distribution function. */
    public static double normalCdf(double z) {
        return Erf.erfc(-z / Math.sqrt(2)) / 2;
    }
}
