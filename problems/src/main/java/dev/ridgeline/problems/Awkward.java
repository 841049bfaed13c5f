package dev.ridgeline.problems;

import java.util.List;
import java.util.stream.IntStream;

/** Functions that each trouble a fitting method in a different way. */
public final class Awkward {
    /** Two narrow peaks on a gentle slope. */
    public static final Problem PEAKS = new Problem(
            "peaks",
            Problem.cube(3, 0, 1),
            "y",
            x -> 0.3 * x[0]
                    + bump(x, new double[] {0.3, 0.6, 0.4}, 0.1)
                    - 0.7 * bump(x, new double[] {0.75, 0.25, 0.6}, 0.15));

    /** A damped wave whose frequency depends on the inputs. */
    public static final Problem RINGING = new Problem(
            "ringing",
            Problem.cube(4, 0, 1),
            "y",
            x -> Math.exp(-x[0] * (1 + x[1])) * Math.cos(x[0] * (10 + 8 * x[2]) + 2 * x[3]));

    /** The payoff of an option on the best of three baskets, which has oblique kinks. */
    public static final Problem PAYOFF = new Problem(
            "payoff",
            Problem.cube(5, 0.5, 1.5),
            "y",
            x -> Math.max(0, Math.max(x[0] * x[1], Math.max((x[2] + x[3]) / 2, x[4] * 0.9)) - 1.1));

    /** An output of both signs that spans three orders of magnitude. */
    public static final Problem SIGNED = new Problem(
            "signed",
            Problem.cube(6, -1, 1),
            "y",
            x -> Math.sinh(2 * x[0] + 3 * x[1] * x[2]) / (1.5 + x[3] * x[3]) + x[4] * Math.exp(x[5]));

    /** Five inputs that matter among sixty. */
    public static final Problem HAYSTACK = new Problem(
            "haystack",
            Problem.cube(60, 0, 2),
            "y",
            x -> Math.log(1 + x[7] + x[19] * x[33]) + Math.atan(2 * x[41] - x[58]));

    /** The deflection of a beam on springs, for a table of very few rows. */
    public static final Problem BEAM = new Problem(
            "beam",
            List.of(
                    new Problem.Range("load", 1, 5),
                    new Problem.Range("span", 2, 6),
                    new Problem.Range("depth", 0.2, 0.5),
                    new Problem.Range("spring", 50, 400)),
            "deflection",
            x -> x[0] * Math.pow(x[1] / x[2], 3) / 9e4 + x[0] / x[3]);

    /** A steep front across eight inputs. */
    public static final Problem FRONT = new Problem(
            "front",
            Problem.cube(8, -1, 1),
            "y",
            x -> Math.atan(6 * (x[0] + x[1] * x[2] - 0.5 * Math.sin(2 * x[3])))
                    + 0.2 * (x[4] * x[5] + x[6] - x[7] * x[7]));

    private Awkward() {}

    private static double bump(double[] x, double[] centre, double width) {
        return Math.exp(-IntStream.range(0, x.length)
                        .mapToDouble(i -> Math.pow((x[i] - centre[i]) / width, 2))
                        .sum()
                / 2);
    }
}
