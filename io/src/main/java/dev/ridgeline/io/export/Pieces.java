package dev.ridgeline.io.export;

import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A piecewise Chebyshev series of one number, which an export evaluates by finding the piece and running Clenshaw's
 * recurrence.
 *
 * @param starts where each piece starts; the first is never read
 */
record Pieces(double[] starts, double[] centres, double[] factors, List<double[]> coefficients) {
    /** Finds such a series in its description, where every point pays for every piece. */
    static Optional<Step> recognise(Node.Affine sum, Function<Node, Step> lower) {
        if (sum.size() != 1 || sum.biases()[0] != 0) {
            return Optional.empty();
        }
        if (sum.x() instanceof Node.ChebyshevBasis basis && basis.x().size() == 1) {
            Pieces one = new Pieces(new double[1], new double[1], new double[] {1}, List.of(sum.weights()));
            return Optional.of(one.at(lower.apply(basis.x())));
        }
        if (sum.x() instanceof Node.Product terms
                && terms.a() instanceof Node.ChebyshevBasis basis
                && terms.b() instanceof Node.Affine picked
                && picked.x() instanceof Node.Affine mark
                && mark.x() instanceof Node.Apply passed
                && passed.function() == Node.Unary.STEP
                && passed.x() instanceof Node.Rescale breaks
                && breaks.x() instanceof Node.Gather repeated
                && basis.x() instanceof Node.Product mapped
                && mapped.a() instanceof Node.Affine offset
                && offset.x() instanceof Node.Concat both
                && both.parts().get(both.parts().size() - 1) instanceof Node.Affine centres
                && mapped.b() instanceof Node.Affine factors) {
            double[] starts = DoubleStream.concat(DoubleStream.of(0), Arrays.stream(breaks.centres()))
                    .toArray();
            List<double[]> coefficients = Arrays.stream(Matrices.transposed(picked.weights(), mark.size()))
                    .map(Pieces::unpadded)
                    .toList();
            Pieces pieces = new Pieces(starts, centres.weights()[0], factors.weights()[0], coefficients);
            return Optional.of(pieces.at(lower.apply(repeated.x())));
        }
        return Optional.empty();
    }

    private static double[] unpadded(double[] series) {
        int length = series.length;
        while (length > 1 && series[length - 1] == 0) {
            length--;
        }
        return Arrays.copyOf(series, length);
    }

    /** The inverse of {@link #at}. */
    static Pieces of(Step step) {
        int[] offsets = step.tables.get(3).asIndices();
        List<double[]> coefficients = IntStream.range(1, offsets.length)
                .mapToObj(p -> Arrays.copyOfRange(step.tables.get(4).numbers(), offsets[p - 1], offsets[p]))
                .toList();
        return new Pieces(
                step.tables.get(0).numbers(),
                step.tables.get(1).numbers(),
                step.tables.get(2).numbers(),
                coefficients);
    }

    /** The step for this series at x. Its coefficients lie end to end, and the offsets say where each piece's start. */
    Step at(Step x) {
        int[] offsets = new int[starts.length + 1];
        for (int p = 0; p < starts.length; p++) {
            offsets[p + 1] = offsets[p] + coefficients.get(p).length;
        }
        return x.to(
                Operation.PIECES,
                1,
                Table.of("starts", starts),
                Table.of("centres", centres),
                Table.of("factors", factors),
                Table.indices("offsets", offsets),
                Table.of(
                        "coefficients",
                        coefficients.stream().flatMapToDouble(Arrays::stream).toArray()));
    }

    Pieces derivative() {
        List<double[]> slopes = IntStream.range(0, starts.length)
                .mapToObj(p -> Chebyshev.ofPieces(new double[] {-1, 1}, coefficients.get(p))
                        .derivative()
                        .times(factors[p])
                        .coefficients(0))
                .toList();
        return new Pieces(starts, centres, factors, slopes);
    }
}
