package dev.ridgeline.analysis;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.sampling.Design;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Moments by randomised quasi-Monte Carlo. With A and B two independent points, and C the point A with one input taken
 * from B, that input's first-order variance is the mean of f(B) (f(C) - f(A)) (Saltelli and others, 2010), and its total
 * variance half the mean of (f(C) - f(A))^2 (Jansen, 1999). Independent scramblings give the standard errors.
 */
final class SampledMoments {
    /** Pairs of points in one draw. */
    private static final int MOST_PAIRS = 1 << 13;

    /** Pairs evaluated at a time: the largest power of two in a block. */
    private static final int STEP = Integer.highestOneBit(Approximant.BLOCK);

    private final Approximant form;
    private final Domain box;
    private final double centre;
    private final double scale;

    /** One draw's averages, of the values less the centre and over the scale. */
    private record Draw(double mean, double square, double[] first, double[] total) {}

    private SampledMoments(Approximant form, Domain box) {
        this.form = form;
        this.box = box;
        double[] pilot = form.values(new Space(box).points(1024, Space.DRAWS));
        double middle = pilot[0] + Arrays.stream(pilot).map(v -> v - pilot[0]).sum() / pilot.length;
        this.centre = middle;
        this.scale = Vectors.scaleOf(Arrays.stream(pilot).map(v -> v - middle).toArray());
    }

    static Anova of(Approximant form, Domain box) {
        return of(form, box, MOST_PAIRS);
    }

    /** Moments from draws of at most this many pairs. */
    static Anova of(Approximant form, Domain box, int mostPairs) {
        return new SampledMoments(form, box).compute(mostPairs);
    }

    private Anova compute(int mostPairs) {
        int d = box.dimension();
        int pairs = Space.affordable(form, Space.DRAWS * (d + 2), STEP, mostPairs);
        List<Draw> draws = Parallel.map(Space.DRAWS, seed -> draw(pairs, seed));
        Estimate mean = over(draws, Draw::mean);
        ToDoubleFunction<Draw> variance = draw -> draw.square - mean.value() * (2 * draw.mean - mean.value());
        List<Estimate> total = IntStream.range(0, d)
                .mapToObj(i -> share(draws, draw -> draw.total[i], variance).within(0, 1))
                .toList();
        List<Estimate> first = IntStream.range(0, d)
                .mapToObj(i -> share(draws, draw -> draw.first[i], variance)
                        .within(0, total.get(i).value()))
                .toList();
        return new Anova(
                Findings.Basis.QUASI_MONTE_CARLO,
                mean.times(scale).plus(centre),
                over(draws, variance).root().times(scale),
                first,
                total);
    }

    private static Estimate over(List<Draw> draws, ToDoubleFunction<Draw> figure) {
        return Estimate.meanOf(draws.stream().mapToDouble(figure).toArray());
    }

    private static Estimate share(List<Draw> draws, ToDoubleFunction<Draw> part, ToDoubleFunction<Draw> whole) {
        return Estimate.share(
                draws.stream().mapToDouble(part).toArray(),
                draws.stream().mapToDouble(whole).toArray());
    }

    private Draw draw(int pairs, int seed) {
        int d = box.dimension();
        int n = Approximant.BLOCK;
        int[] varying = new Space(box).varying();
        Supplier<double[]> points = Space.unitPoints(2 * d, seed);
        double[][] a = new double[d][n];
        double[][] b = new double[d][n];
        double[] values = new double[n];
        double[] ones = Vectors.filled(STEP, 1);
        double[] first = new double[d];
        double[] total = new double[d];
        double mean = 0;
        double square = 0;
        for (int done = 0; done < pairs; done += STEP) {
            for (int j = 0; j < STEP; j++) {
                double[] unit = points.get();
                store(Arrays.copyOf(unit, d), a, j);
                store(Arrays.copyOfRange(unit, d, 2 * d), b, j);
            }
            double[] atA = evaluate(a, values);
            double[] atB = evaluate(b, values);
            mean += (Vectors.dot(atA, ones) + Vectors.dot(atB, ones)) / (2 * pairs);
            square += (Vectors.dot(atA, atA) + Vectors.dot(atB, atB)) / (2 * pairs);
            for (int i : varying) {
                double[][] c = a.clone();
                c[i] = b[i];
                double[] change = evaluate(c, values);
                for (int j = 0; j < STEP; j++) {
                    change[j] -= atA[j];
                }
                first[i] += Vectors.dot(atB, change) / pairs;
                total[i] += Vectors.dot(change, change) / (2 * pairs);
            }
        }
        return new Draw(mean, square, first, total);
    }

    private void store(double[] unit, double[][] block, int column) {
        double[] point = Design.place(box, unit);
        for (int i = 0; i < point.length; i++) {
            block[i][column] = point[i];
        }
    }

    private double[] evaluate(double[][] block, double[] values) {
        form.evaluate(block, STEP, values);
        double[] scaled = new double[STEP];
        for (int j = 0; j < STEP; j++) {
            scaled[j] = (values[j] - centre) / scale;
        }
        return scaled;
    }
}
