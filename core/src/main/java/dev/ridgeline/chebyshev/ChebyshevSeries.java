package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Arithmetic;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Jet;
import dev.ridgeline.model.Node;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A sum of products of Chebyshev polynomials on a box, dense or sparse. Term t is {@code coefficient(t)} times the
 * product over the inputs i of T_n, with n = {@code degrees(t)[i]}, at that input mapped to [-1, 1].
 */
public final class ChebyshevSeries implements Approximant {
    private final double[] lower;
    private final double[] upper;
    private final double[] centres;
    private final double[] factors;
    private final int[][] degrees;
    private final double[] coefficients;
    private final int[] highest;
    private final TermTree tree;

    /** A series on the box from {@code lower} to {@code upper}, with one row of degrees per coefficient. */
    public ChebyshevSeries(double[] lower, double[] upper, int[][] degrees, double[] coefficients) {
        int d = lower.length;
        if (d == 0 || upper.length != d || degrees.length != coefficients.length || degrees.length == 0) {
            throw new IllegalArgumentException("a series has " + coefficients.length + " coefficients for "
                    + degrees.length + " terms, and " + upper.length + " upper for " + d + " lower bounds");
        }
        if (Arrays.stream(degrees)
                .anyMatch(term -> term.length != d || Arrays.stream(term).anyMatch(n -> n < 0))) {
            throw new IllegalArgumentException("each term of this series needs " + d + " degrees, none negative");
        }
        this.lower = lower.clone();
        this.upper = upper.clone();
        this.centres = new double[d];
        this.factors = new double[d];
        this.degrees = Arrays.stream(degrees).map(int[]::clone).toArray(int[][]::new);
        this.coefficients = coefficients.clone();
        this.highest = new int[d];
        for (int i = 0; i < d; i++) {
            if (!(lower[i] < upper[i])) {
                throw new IllegalArgumentException("lower bound " + lower[i] + " is not below upper bound " + upper[i]);
            }
            centres[i] = lower[i] / 2 + upper[i] / 2;
            factors[i] = 2 / (upper[i] - lower[i]);
            for (int[] term : degrees) {
                highest[i] = Math.max(highest[i], term[i]);
            }
        }
        this.tree = new TermTree(this.degrees, this.coefficients, highest);
    }

    /** A series on the cube [-1, 1]^d. */
    public static ChebyshevSeries onCube(int[][] degrees, double[] coefficients) {
        int d = degrees[0].length;
        return new ChebyshevSeries(Vectors.filled(d, -1), Vectors.filled(d, 1), degrees, coefficients);
    }

    public double[] lower() {
        return lower.clone();
    }

    public double[] upper() {
        return upper.clone();
    }

    /** The degree of a term in each input. */
    public int[] degrees(int term) {
        return degrees[term].clone();
    }

    public double coefficient(int term) {
        return coefficients[term];
    }

    /** Every term's coefficient. */
    public double[] coefficients() {
        return coefficients.clone();
    }

    /** The highest degree in each input. */
    public int[] highestDegrees() {
        return highest.clone();
    }

    @Override
    public int inputs() {
        return lower.length;
    }

    /** The number of terms. */
    @Override
    public int parameters() {
        return coefficients.length;
    }

    @Override
    public String summary() {
        return "Chebyshev series of " + Words.count(parameters(), "term");
    }

    @Override
    public double at(double[] x) {
        try (Scratch scratch = Scratch.open()) {
            return tree.sum(basis(x, scratch.vector(tree.basisSize())));
        }
    }

    private double[] basis(double[] x, double[] basis) {
        for (int i = 0; i < highest.length; i++) {
            int start = tree.start(i);
            double t = (x[i] - centres[i]) * factors[i];
            basis[start] = 1;
            for (int n = 1; n <= highest[i]; n++) {
                basis[start + n] = n == 1 ? t : Arithmetic.fma(t + t, basis[start + n - 1], -basis[start + n - 2]);
            }
        }
        return basis;
    }

    @Override
    public void evaluate(double[][] x, int count, double[] values) {
        try (Scratch scratch = Scratch.open()) {
            tree.sum(basis(x, count, scratch), count, values, scratch);
        }
    }

    private double[][] basis(double[][] x, int count, Scratch scratch) {
        double[][] basis = scratch.block(tree.basisSize());
        for (int i = 0; i < highest.length; i++) {
            int start = tree.start(i);
            Arrays.fill(basis[start], 0, count, 1);
            for (int j = 0; highest[i] > 0 && j < count; j++) {
                basis[start + 1][j] = (x[i][j] - centres[i]) * factors[i];
            }
            for (int n = start + 2; n <= start + highest[i]; n++) {
                recur(basis[start + 1], basis[n - 1], basis[n - 2], basis[n], count);
            }
        }
        return basis;
    }

    /** The step that both kinds of Chebyshev polynomial share: next = 2 t last - before. */
    static void recur(double[] t, double[] last, double[] before, double[] next, int count) {
        for (int j = 0; j < count; j++) {
            next[j] = Arithmetic.fma(t[j] + t[j], last[j], -before[j]);
        }
    }

    @Override
    public void differentiate(double[][] x, int count, double[] values, double[][] gradients) {
        try (Scratch scratch = Scratch.open()) {
            double[][] basis = basis(x, count, scratch);
            double[][] slopes = scratch.block(tree.basisSize());
            // The slope of T_n is n U_(n-1).
            for (int i = 0; i < highest.length; i++) {
                int start = tree.start(i);
                for (int n = 0; n <= highest[i]; n++) {
                    if (n < 2) {
                        Arrays.fill(slopes[start + n], 0, count, n);
                    } else {
                        recur(basis[start + 1], slopes[start + n - 1], slopes[start + n - 2], slopes[start + n], count);
                    }
                }
                for (int n = 1; n <= highest[i]; n++) {
                    Vectors.scale(slopes[start + n], n * factors[i], 0, count);
                }
            }
            Matrices.clear(gradients, inputs(), count);
            tree.differentiate(basis, slopes, count, values, gradients, scratch);
        }
    }

    @Override
    public Jet jet(double[] x) {
        double[] basis = basis(x, new double[tree.basisSize()]);
        double[] slopes = new double[basis.length];
        double[] bends = new double[basis.length];
        for (int i = 0; i < highest.length; i++) {
            int start = tree.start(i);
            for (int n = start + 1; n <= start + highest[i]; n++) {
                double t = basis[start + 1];
                slopes[n] = n == start + 1
                        ? factors[i]
                        : 2 * (factors[i] * basis[n - 1] + t * slopes[n - 1]) - slopes[n - 2];
                bends[n] = n == start + 1 ? 0 : 4 * factors[i] * slopes[n - 1] + 2 * t * bends[n - 1] - bends[n - 2];
            }
        }
        Jet jet = Jet.constant(tree.sum(basis), inputs());
        tree.addDerivatives(basis, slopes, bends, jet);
        return jet;
    }

    /** Each term is a product of its factors, padded with T_0 to the length of the longest. */
    @Override
    public Node describe(Node x) {
        int degree = Arrays.stream(highest).max().orElseThrow();
        Node basis = new Node.ChebyshevBasis(new Node.Rescale(x, centres.clone(), factors.clone()), degree);
        int[][] rows = Arrays.stream(degrees)
                .map(term -> IntStream.range(0, term.length)
                        .filter(i -> term[i] > 0)
                        .map(i -> i * (degree + 1) + term[i])
                        .toArray())
                .toArray(int[][]::new);
        return IntStream.range(0, Math.max(1, tree.depth()))
                .<Node>mapToObj(f -> new Node.Gather(
                        basis,
                        Arrays.stream(rows)
                                .mapToInt(row -> f < row.length ? row[f] : 0)
                                .toArray()))
                .reduce(Node.Product::new)
                .orElseThrow()
                .weigh(coefficients(), 0);
    }
}
