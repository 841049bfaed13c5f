package dev.ridgeline.analysis;

import dev.ridgeline.analysis.Findings.Extremum;
import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.internal.linalg.Dct;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A form in which just one number varies, held as a piecewise series, whose calculus is exact. */
final class Curve {
    /** A form that cannot be resolved to rounding, for its own rounding or its many kinks, gets this many pieces. */
    private static final int PIECES = 512;

    private static final int NODES = 17;

    private final Approximant form;
    private final Domain box;
    private final int axis;
    private final Chebyshev series;

    private Curve(Approximant form, Domain box, int axis) {
        this.form = form;
        this.box = box;
        this.axis = axis;
        this.series = series(form, box.input(axis), x -> form.at(point(box, axis, x)));
    }

    /** Empty unless exactly one input varies and it is a number. */
    static Optional<Curve> of(Approximant form, Domain box) {
        int[] varying = new Space(box).varying();
        return varying.length == 1 && !box.input(varying[0]).isCategory()
                ? Optional.of(new Curve(form, box, varying[0]))
                : Optional.empty();
    }

    Anova moments() {
        double width = box.input(axis).width();
        double mean = series.integral() / width;
        Chebyshev centred = series.plus(-mean);
        double scale = Vectors.scaleOf(IntStream.range(0, centred.pieces())
                .mapToObj(centred::coefficients)
                .flatMapToDouble(Arrays::stream)
                .toArray());
        Chebyshev unit = centred.times(1 / scale);
        Estimate deviation =
                Estimate.exact(unit.times(unit).integral() / width).root().times(scale);
        List<Estimate> shares = IntStream.range(0, box.dimension())
                .mapToObj(i -> Estimate.exact(i == axis && deviation.value() > 0 ? 1 : 0))
                .toList();
        double error = resamplingError();
        return new Anova(
                Findings.Basis.EXACT,
                new Estimate(mean, error),
                new Estimate(deviation.value(), error),
                shares,
                shares);
    }

    /** The minimum, then the maximum. */
    List<Extremum> extrema() {
        return Stream.of(series.minimum(), series.maximum())
                .map(extremum -> point(box, axis, extremum.at()))
                .map(at -> new Extremum(form.at(at), at))
                .toList();
    }

    List<Double> roots() {
        // An exponential may come within rounding of zero, but is never zero.
        return keepsItsSign(form)
                ? List.of()
                : Arrays.stream(series.roots()).boxed().toList();
    }

    /** The root mean squared gap between the series and the form, or 0 if that is rounding. */
    private double resamplingError() {
        double[][] points = new Space(box).points(4 * PIECES, 0);
        double[] values = form.values(points);
        double scale = Vectors.scaleOf(values);
        double gap = Math.sqrt(IntStream.range(0, points.length)
                        .mapToDouble(j -> Math.pow((values[j] - series.value(points[j][axis])) / scale, 2))
                        .sum()
                / points.length);
        return gap > 1e-14 ? gap * scale : 0;
    }

    private static boolean keepsItsSign(Approximant form) {
        if (form instanceof Sum sum) {
            return sum.members().stream().allMatch(Curve::keepsItsSign)
                    && Arrays.stream(sum.weights()).allMatch(weight -> weight > 0);
        }
        return form instanceof Transformed transformed && transformed.logarithmic();
    }

    private static Chebyshev series(Approximant form, Input input, DoubleUnaryOperator function) {
        if (form instanceof Chebyshev series && series.lower() == input.lower() && series.upper() == input.upper()) {
            return series;
        }
        try {
            return Chebyshev.of(function, input.lower(), input.upper());
        } catch (IllegalArgumentException unresolved) {
            double[] breaks = IntStream.rangeClosed(0, PIECES)
                    .mapToDouble(p -> p == PIECES ? input.upper() : input.lower() + input.width() * p / PIECES)
                    .distinct()
                    .toArray();
            double[][] pieces = new double[breaks.length - 1][];
            Arrays.setAll(
                    pieces,
                    p -> Dct.coefficients(Arrays.stream(ChebyshevGrid.nodes(NODES, breaks[p], breaks[p + 1]))
                            .map(function)
                            .toArray()));
            return Chebyshev.ofPieces(breaks, pieces);
        }
    }

    private static double[] point(Domain box, int axis, double x) {
        double[] point = box.lower();
        point[axis] = x;
        return point;
    }
}
