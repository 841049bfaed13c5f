package dev.ridgeline.sampling;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A tensor grid of Chebyshev points of the second kind, which include the ends. Points are numbered with the last input
 * running fastest, and each input rising. An axis of one point has it in the middle.
 */
public final class ChebyshevGrid {
    /** The most points in a grid. Their values, coefficients and series need about a gigabyte. */
    public static final int MOST_POINTS = 1 << 22;

    /** The points of the finest small grid on [-1, 1], which holds those of every coarser power of two. */
    private static final double[] COMMON =
            IntStream.rangeClosed(0, 256).mapToDouble(k -> unitNode(k, 256)).toArray();

    private final Domain domain;
    private final int[] sizes;
    private final double[][] axes;
    private final int size;

    /** The grid with these numbers of points per input. One too large is refused before anything is allocated. */
    public ChebyshevGrid(Domain domain, int... sizes) {
        if (sizes.length != domain.dimension()) {
            throw new IllegalArgumentException("got " + sizes.length + " sizes for " + domain.dimension() + " inputs");
        }
        for (int i = 0; i < sizes.length; i++) {
            Input input = domain.input(i);
            if (input.isCategory()) {
                throw new IllegalArgumentException("input '" + input.name() + "': a category has no Chebyshev points");
            }
            if (sizes[i] < 1 || (input.isConstant() && sizes[i] > 1)) {
                throw new IllegalArgumentException("input '" + input.name() + "' cannot have " + sizes[i] + " points");
            }
        }
        this.size = requireWithin(sizes, MOST_POINTS, "that a grid may have");
        this.domain = domain;
        this.sizes = sizes.clone();
        this.axes = IntStream.range(0, sizes.length)
                .mapToObj(i ->
                        nodes(sizes[i], domain.input(i).lower(), domain.input(i).upper()))
                .toArray(double[][]::new);
    }

    /** The largest grid of at most this many points whose varying inputs differ in size by one at most. */
    public static ChebyshevGrid within(Domain domain, int points) {
        int[] varying = IntStream.range(0, domain.dimension())
                .filter(i -> !domain.input(i).isConstant())
                .toArray();
        int[] sizes = new int[domain.dimension()];
        Arrays.setAll(sizes, i -> domain.input(i).isConstant() ? 1 : 2);
        long total = requireWithin(sizes, points, "asked for; use another design");
        for (int turn = 0; varying.length > 0; turn++) {
            int i = varying[turn % varying.length];
            total += total / sizes[i];
            if (total > points) {
                break;
            }
            sizes[i]++;
        }
        return new ChebyshevGrid(domain, sizes);
    }

    /** Returns the number of points in a grid of these sizes, or throws with that number if it is over the limit. */
    public static int requireWithin(int[] sizes, int limit, String ofLimit) {
        BigInteger total =
                Arrays.stream(sizes).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
        if (total.compareTo(BigInteger.valueOf(limit)) > 0) {
            String figure = total.bitLength() < Long.SIZE
                    ? String.format(Locale.ROOT, "%,d", total)
                    : String.format(Locale.ROOT, "%.3g", new BigDecimal(total));
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "a grid of %s has %s points, more than the %,d %s",
                    shape(sizes),
                    figure,
                    limit,
                    ofLimit));
        }
        return total.intValueExact();
    }

    /** Sizes as "17 x 9", or as "9^10" when many are equal. */
    public static String shape(int[] sizes) {
        return sizes.length > 3 && Arrays.stream(sizes).distinct().count() == 1
                ? sizes[0] + "^" + sizes.length
                : Arrays.stream(sizes).mapToObj(String::valueOf).collect(Collectors.joining(" x "));
    }

    /**
     * The Chebyshev points from a to b, rising, with the ends exact. Multiplying the number of gaps by a whole number
     * keeps every point to the bit.
     */
    public static double[] nodes(int count, double a, double b) {
        int m = count - 1;
        int stride = m > 0 && (COMMON.length - 1) % m == 0 ? (COMMON.length - 1) / m : 0;
        double centre = a / 2 + b / 2;
        double half = b / 2 - a / 2;
        double[] nodes = new double[count];
        for (int k = 1; k < m; k++) {
            double t = stride > 0 ? COMMON[k * stride] : unitNode(k, m);
            nodes[k] = Math.max(a, Math.min(b, centre + half * t));
        }
        nodes[0] = a;
        nodes[m] = m == 0 ? centre : b;
        return nodes;
    }

    /** The sine is symmetric about the middle, unlike the cosine, and StrictMath gives every machine the same points. */
    private static double unitNode(int k, int m) {
        return StrictMath.sin(Math.PI * ((2.0 * k - m) / (2.0 * m)));
    }

    public Domain domain() {
        return domain;
    }

    /** The number of points along each input. */
    public int[] sizes() {
        return sizes.clone();
    }

    /** The number of points. */
    public int size() {
        return size;
    }

    /** The point with this number. */
    public double[] point(int index) {
        double[] point = new double[sizes.length];
        int rest = index;
        for (int i = sizes.length - 1; i >= 0; i--) {
            point[i] = axes[i][rest % sizes[i]];
            rest /= sizes[i];
        }
        return point;
    }

    /** Every point, in order. */
    public double[][] points() {
        return IntStream.range(0, size).mapToObj(this::point).toArray(double[][]::new);
    }
}
