package dev.ridgeline.sampling;

import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Ways to spread points over a domain. Each gives one row per point; constant inputs keep their value. */
public enum Design {
    /** Scrambled Sobol points. A longer design starts with the shorter one of the same seed. */
    SOBOL,
    /** A Latin hypercube: one point in each of as many equal slices of every input. */
    LHS,
    /** The largest {@link ChebyshevGrid} of nearly equal sides that the count allows. */
    CHEBYSHEV;

    /** This many points in the domain; a Chebyshev grid may have fewer. */
    public double[][] points(Domain domain, int count, long seed) {
        if (count < 1) {
            throw new IllegalArgumentException("the number of points must be at least 1, not " + count);
        }
        return switch (this) {
            case SOBOL -> {
                Sobol sobol = new Sobol(domain.dimension(), seed);
                yield Stream.generate(() -> place(domain, sobol.next()))
                        .limit(count)
                        .toArray(double[][]::new);
            }
            case LHS -> latinHypercube(domain, count, new SplittableRandom(seed));
            case CHEBYSHEV -> ChebyshevGrid.within(domain, count).points();
        };
    }

    /** The point of the domain for a point of the unit cube. A category's levels take equal shares. */
    public static double[] place(Domain domain, double[] unit) {
        double[] point = new double[unit.length];
        for (int i = 0; i < unit.length; i++) {
            Input input = domain.input(i);
            double x = input.isCategory()
                    ? Math.floor(unit[i] * input.levels().size())
                    : input.lower() + unit[i] * input.width();
            point[i] = Math.min(x, input.upper());
        }
        return point;
    }

    private static double[][] latinHypercube(Domain domain, int count, SplittableRandom random) {
        double[][] rows = new double[count][domain.dimension()];
        for (int i = 0; i < domain.dimension(); i++) {
            int[] slices = Shuffle.of(count, random);
            for (int row = 0; row < count; row++) {
                rows[row][i] = (slices[row] + random.nextDouble()) / count;
            }
        }
        Arrays.setAll(rows, row -> place(domain, rows[row]));
        return rows;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
