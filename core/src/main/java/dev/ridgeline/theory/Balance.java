package dev.ridgeline.theory;

import java.util.Comparator;
import java.util.function.DoubleFunction;

/**
 * The closed forms of a risk bound whose estimation term is a power, K W^a D^b, at one number of samples. The bound is
 * then convex in ln W and ln D. Its minimum has terms in the ratio a/p : b/q : 1, which are not equal.
 */
public final class Balance {
    /** Values closer than this share differ by rounding alone. */
    static final double ROUNDING = 1e-15;

    private final RiskBound bound;
    private final Estimation.Power power;
    private final double samples;
    private final double logK;
    private final double s;

    /** A width and a depth that need not be whole, and the bound there. */
    public record Point(double width, double depth, double bound) {
        static final Comparator<Point> BEST_FIRST = Comparator.comparingDouble(Point::bound)
                .thenComparingDouble(Point::width)
                .thenComparingDouble(Point::depth);

        Point orBetter(Point other) {
            return BEST_FIRST.compare(other, this) < 0 ? other : this;
        }
    }

    /** Throws unless the bound's estimation term is an {@link Estimation.Power}. */
    public Balance(RiskBound bound, long samples) {
        if (!(bound.estimation() instanceof Estimation.Power law)) {
            throw new IllegalArgumentException("only an estimation term that is a power has closed forms");
        }
        Checks.between("the number of samples", samples, law.gamma() > 0 ? 2 : 1, Long.MAX_VALUE);
        this.bound = bound;
        this.power = law;
        this.samples = (double) samples;
        this.logK = Math.log(Checks.positive("the estimation term", law.at(1, 1, this.samples)));
        this.s = 1 + law.a() / bound.p() + law.b() / bound.q();
    }

    /** The r for which the least bound falls as n^-r, apart from its log factor. */
    public double rate() {
        return power.c() / s;
    }

    /** The power of ln n in the least bound. */
    public double logExponent() {
        return power.gamma() / s;
    }

    /** The scales n^(r/p) and n^(r/q), at which all three terms have the same order. */
    public Point balanced() {
        return at(Math.pow(samples, rate() / bound.p()), Math.pow(samples, rate() / bound.q()));
    }

    /** The balanced scales rounded up, which attain the rate but not the least bound. */
    public Point roundedUp() {
        return at(Checks.ceiling(balanced().width()), Checks.ceiling(balanced().depth()));
    }

    /** What the bound exceeds at every size. It limits the bound, not the risk that a network can reach. */
    public double lowerBound() {
        return weightedMean(bound.a1(), bound.a2());
    }

    /** The minimum over real widths and depths from 1 to the caps. */
    public Point continuous(double mostWidth, double mostDepth) {
        double widthPull = bound.p() * bound.a1() / power.a();
        double depthPull = bound.q() * bound.a2() / power.b();
        double z = weightedMean(widthPull, depthPull);
        Point free = at(Math.pow(widthPull / z, 1 / bound.p()), Math.pow(depthPull / z, 1 / bound.q()));
        if (free.width >= 1 && free.width <= mostWidth && free.depth >= 1 && free.depth <= mostDepth) {
            return free;
        }
        return atWidth(1, mostDepth)
                .orBetter(atWidth(mostWidth, mostDepth))
                .orBetter(atDepth(1, mostWidth))
                .orBetter(atDepth(mostDepth, mostWidth));
    }

    /** The minimum over whole numbers. It scans the smaller of the two sizes, which takes only a few steps. */
    Point integer(int mostWidth, int mostDepth) {
        Point start = continuous(mostWidth, mostDepth);
        return start.width <= start.depth
                ? scan(start.width, mostWidth, width -> atWidth(width, mostDepth))
                : scan(start.depth, mostDepth, depth -> atDepth(depth, mostWidth));
    }

    /** By convexity, a direction is finished once even a real partner cannot beat the best whole pair. */
    private Point scan(double start, int most, DoubleFunction<Point> withBestPartner) {
        Point best = at(1, 1);
        for (int step : new int[] {-1, 1}) {
            for (long size = (long) start + Math.max(0, step); size >= 1 && size <= most; size += step) {
                Point real = withBestPartner.apply((double) size);
                best = best.orBetter(at(Math.floor(real.width), Math.floor(real.depth)))
                        .orBetter(at(Math.ceil(real.width), Math.ceil(real.depth)));
                if (!(real.bound < best.bound * (1 - ROUNDING))) {
                    break;
                }
            }
        }
        return best;
    }

    private Point atWidth(double width, double mostDepth) {
        return at(width, partner(bound.a2(), bound.q(), power.b(), power.a() * Math.log(width), mostDepth));
    }

    private Point atDepth(double depth, double mostWidth) {
        return at(partner(bound.a1(), bound.p(), power.a(), power.b() * Math.log(depth), mostWidth), depth);
    }

    /** The x from 1 to the cap that minimises constant x^-decay + K exp(logOther) x^growth. */
    private double partner(double constant, double decay, double growth, double logOther, double most) {
        double free = Math.exp((Math.log(decay * constant / growth) - logK - logOther) / (decay + growth));
        return Math.max(1, Math.min(most, free));
    }

    /** The geometric mean of the two numbers and K, with the weights in which W and D cancel. */
    private double weightedMean(double forWidth, double forDepth) {
        return Math.exp(
                (logK + power.a() / bound.p() * Math.log(forWidth) + power.b() / bound.q() * Math.log(forDepth)) / s);
    }

    private Point at(double width, double depth) {
        return new Point(width, depth, bound.at(width, depth, samples));
    }
}
