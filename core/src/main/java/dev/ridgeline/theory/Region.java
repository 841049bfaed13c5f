package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Where Barron's theorem is applied: a ball around the origin, or a box. */
public sealed interface Region {
    /** The smallest box around the region. */
    Domain box();

    /** The radius of the smallest ball around the region. */
    double radius();

    /** The largest |omega . (x - centre)| over the region. */
    double support(double[] omega);

    /** A point drawn uniformly. */
    double[] draw(SplittableRandom random);

    default int dimension() {
        return box().dimension();
    }

    default double[] centre() {
        return box().inputs().stream()
                .mapToDouble(input -> input.lower() / 2 + input.upper() / 2)
                .toArray();
    }

    /** Independent uniform points, one per row. */
    default double[][] draw(int rows, SplittableRandom random) {
        return Stream.generate(() -> draw(random)).limit(rows).toArray(double[][]::new);
    }

    /** The points within a radius of the origin. */
    record Ball(int dimension, double radius) implements Region {
        public Ball {
            Checks.between("the dimension", dimension, 1, CoefficientCount.MOST_DIMENSION);
            Checks.positive("the radius", radius);
        }

        @Override
        public Domain box() {
            return Domain.cube(dimension, -radius, radius);
        }

        @Override
        public double support(double[] omega) {
            return radius * Vectors.length(omega);
        }

        @Override
        public double[] draw(SplittableRandom random) {
            double[] direction = Vectors.normal(dimension, random);
            double length = radius * Math.pow(random.nextDouble(), 1.0 / dimension);
            return Vectors.times(length / Vectors.length(direction), direction);
        }
    }

    /** A box anywhere. A category's levels are drawn with equal odds. */
    record Box(Domain box) implements Region {
        double[] halfWidths() {
            return box.inputs().stream().mapToDouble(input -> input.width() / 2).toArray();
        }

        @Override
        public double radius() {
            return Vectors.length(halfWidths());
        }

        @Override
        public double support(double[] omega) {
            double sum = 0;
            for (int i = 0; i < omega.length; i++) {
                sum += box.input(i).width() / 2 * Math.abs(omega[i]);
            }
            return sum;
        }

        @Override
        public double[] draw(SplittableRandom random) {
            return box.inputs().stream()
                    .mapToDouble(input -> input.isCategory()
                            ? random.nextInt(input.levels().size())
                            : Math.min(input.upper(), input.lower() + input.width() * random.nextDouble()))
                    .toArray();
        }
    }
}
