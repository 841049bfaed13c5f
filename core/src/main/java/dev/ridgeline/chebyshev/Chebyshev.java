package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Arithmetic;
import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Jet;
import dev.ridgeline.model.Node;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A function of one number on an interval, held as a Chebyshev series or as several end to end. It is immutable.
 *
 * <pre>{@code
 * Chebyshev f = Chebyshev.of(Math::sin, 0, 10);
 * f.value(2);   f.roots();   f.derivative();   f.integral();
 * }</pre>
 *
 * <p>A break belongs to the piece that starts there. {@link #value(double)} and {@link #values(double[])} refuse points
 * outside the interval; the methods of {@link Approximant} continue the first and last piece.
 */
public final class Chebyshev implements Approximant {
    /** Points that a thread takes at a time. */
    private static final int SHARE = 4096;

    /** Enough calls for the longest series several times over. */
    static final int MOST_CALLS = 1_000_000;

    private final double[] breaks;
    private final double[][] coefficients;
    private final double[] centres;
    private final double[] factors;
    private volatile @Nullable Chebyshev derivative;

    /** A largest or smallest value, and where it is taken. */
    public record Extremum(double at, double value) {}

    private Chebyshev(double[] breaks, double[][] coefficients) {
        this.breaks = breaks;
        this.coefficients = coefficients;
        this.centres = new double[coefficients.length];
        this.factors = new double[coefficients.length];
        for (int p = 0; p < coefficients.length; p++) {
            centres[p] = breaks[p] / 2 + breaks[p + 1] / 2;
            factors[p] = 2 / (breaks[p + 1] - breaks[p]);
        }
    }

    /**
     * Resolves a function on [a, b] to rounding, in pieces if it has kinks, jumps or singular slopes. Noise is smoothed,
     * and a lone point without a finite value, such as 0 in sin(x)/x, takes its neighbours' limit.
     *
     * @throws UnresolvedException naming the place, if the function has a pole or too much detail
     * @throws IllegalArgumentException naming the point, if the function throws or is not finite over a stretch
     */
    public static Chebyshev of(DoubleUnaryOperator function, double a, double b) {
        return resolve(function, a, b).resolved();
    }

    /** As {@link #of}, but with the error and the reason for stopping, and with no exception for a pole. */
    public static Resolution resolve(DoubleUnaryOperator function, double a, double b) {
        requireRising(a, b);
        return Resolver.resolve(Line.of(function, MOST_CALLS), a, b, Goal.ROUNDING);
    }

    /** The function whose piece p, from {@code breaks[p]} to {@code breaks[p + 1]}, has these coefficients. */
    public static Chebyshev ofPieces(double[] breaks, double[]... coefficients) {
        if (coefficients.length == 0 || breaks.length != coefficients.length + 1) {
            throw new IllegalArgumentException(
                    "there are " + breaks.length + " breaks for " + Words.count(coefficients.length, "piece"));
        }
        double[][] copies = new double[coefficients.length][];
        for (int p = 0; p < copies.length; p++) {
            requireRising(breaks[p], breaks[p + 1]);
            copies[p] = coefficients[p].clone();
            if (copies[p].length == 0 || !Double.isFinite(Coefficients.bound(copies[p]))) {
                throw new IllegalArgumentException("piece " + (p + 1) + " needs coefficients, all of them finite");
            }
        }
        return new Chebyshev(breaks.clone(), copies);
    }

    private static void requireRising(double a, double b) {
        if (!(a < b)) {
            throw new IllegalArgumentException("lower bound " + a + " is not below upper bound " + b);
        }
        if (!Double.isFinite(b - a) || !Double.isFinite(2 / (b - a))) {
            throw new IllegalArgumentException("the interval from " + a + " to " + b + " is too wide or too narrow");
        }
    }

    public double lower() {
        return breaks[0];
    }

    public double upper() {
        return breaks[pieces()];
    }

    public int pieces() {
        return coefficients.length;
    }

    /** The ends of the pieces, rising, with both ends of the interval. */
    public double[] breaks() {
        return breaks.clone();
    }

    /** The coefficients of T_0, T_1, ... on a piece that is mapped to [-1, 1]. */
    public double[] coefficients(int piece) {
        return coefficients[piece].clone();
    }

    /** The value at a point of the interval. */
    public double value(double x) {
        return at(requireInside(x));
    }

    /** The values at points of the interval, on all threads. */
    public double[] values(double[] x) {
        double[] values = new double[x.length];
        Parallel.forRanges(x.length, SHARE, (first, last) -> {
            try (Scratch scratch = Scratch.open()) {
                int count = last - first;
                double[] t = scratch.vector(count);
                double[] share = scratch.vector(count);
                if (pieces() == 1) {
                    mapInside(x, first, count, t);
                    Kernel.BEST.clenshaw(coefficients[0], t, share, count);
                } else {
                    for (int j = 0; j < count; j++) {
                        t[j] = requireInside(x[first + j]);
                    }
                    evaluateInPlace(t, count, share);
                }
                System.arraycopy(share, 0, values, first, count);
            }
        });
        return values;
    }

    /** Checks and maps in one pass, since for a short series these passes cost as much as the sum. */
    private void mapInside(double[] x, int from, int count, double[] t) {
        double lower = lower();
        double upper = upper();
        double centre = centres[0];
        double factor = factors[0];
        for (int j = 0; j < count; j++) {
            double point = x[from + j];
            if (!(point >= lower && point <= upper)) {
                throw outside(point);
            }
            t[j] = (point - centre) * factor;
        }
    }

    private double requireInside(double x) {
        if (!(x >= lower() && x <= upper())) {
            throw outside(x);
        }
        return x;
    }

    private IllegalArgumentException outside(double x) {
        return new IllegalArgumentException(x + " is outside the interval, " + lower() + " to " + upper());
    }

    /** The derivative of each piece; a jump adds nothing. */
    public Chebyshev derivative() {
        Chebyshev known = derivative;
        if (known == null) {
            double[][] slopes = new double[pieces()][];
            Arrays.setAll(slopes, p -> Coefficients.derivative(coefficients[p], factors[p]));
            known = new Chebyshev(breaks, slopes);
            derivative = known;
        }
        return known;
    }

    /** The integral from the lower bound to x. */
    public Chebyshev antiderivative() {
        double[][] areas = new double[pieces()][];
        double start = 0;
        for (int p = 0; p < pieces(); p++) {
            areas[p] = Coefficients.antiderivative(coefficients[p], 1 / factors[p], start);
            start += integral(p);
        }
        return new Chebyshev(breaks, areas);
    }

    /** The integral over the interval. */
    public double integral() {
        return IntStream.range(0, pieces()).mapToDouble(this::integral).sum();
    }

    private double integral(int piece) {
        return Coefficients.mean(coefficients[piece]) * (breaks[piece + 1] - breaks[piece]);
    }

    /**
     * Every point at which the function is zero to rounding, rising. A multiple root, or a stretch of zeros, is given
     * once; a jump across zero is not a root.
     */
    public double[] roots() {
        return Roots.of(this);
    }

    /** The smallest value on the interval. */
    public Extremum minimum() {
        return Roots.extremum(this, -1);
    }

    /** The largest value on the interval. */
    public Extremum maximum() {
        return Roots.extremum(this, 1);
    }

    /** The sum with a function on the same interval. */
    public Chebyshev plus(Chebyshev other) {
        return Algebra.sum(this, 1, other);
    }

    /** The difference from a function on the same interval. */
    public Chebyshev minus(Chebyshev other) {
        return Algebra.sum(this, -1, other);
    }

    /** The product with a function on the same interval. */
    public Chebyshev times(Chebyshev other) {
        return Algebra.product(this, other);
    }

    public Chebyshev plus(double constant) {
        return affine(1, constant);
    }

    public Chebyshev times(double factor) {
        return affine(factor, 0);
    }

    private Chebyshev affine(double factor, double constant) {
        double[][] mapped = Matrices.copy(coefficients);
        for (double[] piece : mapped) {
            Vectors.scale(piece, factor, 0, piece.length);
            piece[0] += constant;
        }
        return ofPieces(breaks, mapped);
    }

    /** The composition g(f(x)), where this is f, resolved as by {@link #of}. */
    public Chebyshev map(DoubleUnaryOperator g) {
        return Algebra.mapped(this, g);
    }

    /** The composition f(inner(x)), where this is f. The inner function's values must lie in this interval. */
    public Chebyshev compose(Chebyshev inner) {
        return Algebra.composition(this, inner);
    }

    @Override
    public int inputs() {
        return 1;
    }

    /** The number of coefficients in all pieces. */
    @Override
    public int parameters() {
        return Arrays.stream(coefficients).mapToInt(piece -> piece.length).sum();
    }

    @Override
    public String summary() {
        return "Chebyshev series of " + Words.count(parameters(), "term")
                + (pieces() > 1 ? " in " + Words.count(pieces(), "piece") : "");
    }

    @Override
    public double at(double[] x) {
        return at(x[0]);
    }

    double at(double x) {
        int p = pieceOf(x);
        return Arithmetic.clenshaw(coefficients[p], (x - centres[p]) * factors[p]);
    }

    /** The last piece that starts at or below x, or the first piece. */
    int pieceOf(double x) {
        int first = 0;
        for (int span = pieces(); span > 1; span -= span / 2) {
            first = x >= breaks[first + span / 2] ? first + span / 2 : first;
        }
        return first;
    }

    @Override
    public void evaluate(double[][] x, int count, double[] values) {
        try (Scratch scratch = Scratch.open()) {
            double[] t = scratch.vector(BLOCK);
            System.arraycopy(x[0], 0, t, 0, count);
            evaluateInPlace(t, count, values);
        }
    }

    /** Overwrites x. */
    private void evaluateInPlace(double[] x, int count, double[] values) {
        if (pieces() == 1) {
            evaluatePiece(0, x, count, values);
            return;
        }
        // Sorting the block by piece gives the kernel runs of points that share their coefficients.
        long[] order = new long[count];
        for (int j = 0; j < count; j++) {
            order[j] = (long) pieceOf(x[j]) << Integer.SIZE | j;
        }
        Arrays.sort(order);
        try (Scratch scratch = Scratch.open()) {
            double[] run = scratch.vector(count);
            double[] results = scratch.vector(count);
            for (int from = 0, to = 0; from < count; from = to) {
                long piece = order[from] >> Integer.SIZE;
                for (; to < count && order[to] >> Integer.SIZE == piece; to++) {
                    run[to - from] = x[(int) order[to]];
                }
                evaluatePiece((int) piece, run, to - from, results);
                for (int j = from; j < to; j++) {
                    values[(int) order[j]] = results[j - from];
                }
            }
        }
    }

    private void evaluatePiece(int piece, double[] x, int count, double[] values) {
        double centre = centres[piece];
        double factor = factors[piece];
        for (int j = 0; j < count; j++) {
            x[j] = (x[j] - centre) * factor;
        }
        Kernel.BEST.clenshaw(coefficients[piece], x, values, count);
    }

    @Override
    public void differentiate(double[][] x, int count, double[] values, double[][] gradients) {
        evaluate(x, count, values);
        derivative().evaluate(x, count, gradients[0]);
    }

    @Override
    public Jet jet(double[] x) {
        Chebyshev slope = derivative();
        return new Jet(at(x), new double[] {slope.at(x)}, new double[][] {
            {slope.derivative().at(x)}
        });
    }

    /** With several pieces, steps at the breaks mark the point's piece, and that mark picks its map and coefficients. */
    @Override
    public Node describe(Node x) {
        if (pieces() == 1) {
            return new Node.ChebyshevBasis(x.rescale(centres[0], factors[0]), coefficients[0].length - 1)
                    .weigh(coefficients(0), 0);
        }
        int inner = pieces() - 1;
        Node passed = new Node.Rescale(
                        new Node.Gather(x, new int[inner]),
                        Arrays.copyOfRange(breaks, 1, pieces()),
                        Vectors.filled(inner, 1))
                .apply(Node.Unary.STEP);
        int length = Arrays.stream(coefficients).mapToInt(c -> c.length).max().orElseThrow();
        double[][] differences = new double[pieces()][inner];
        double[][] padded = new double[pieces()][];
        for (int p = 0; p < inner; p++) {
            differences[p][p] = -1;
            differences[p + 1][p] = 1;
        }
        Arrays.setAll(padded, p -> Arrays.copyOf(coefficients[p], length));
        double[] first = new double[pieces()];
        first[0] = 1;
        Node mark = new Node.Affine(passed, differences, first);
        Node offset = new Node.Concat(List.of(x, mark.weigh(centres.clone(), 0))).weigh(new double[] {1, -1}, 0);
        Node basis = new Node.ChebyshevBasis(new Node.Product(offset, mark.weigh(factors.clone(), 0)), length - 1);
        Node picked = new Node.Affine(mark, Matrices.transposed(padded, length), new double[length]);
        return new Node.Product(basis, picked).weigh(Vectors.filled(length, 1), 0);
    }
}
