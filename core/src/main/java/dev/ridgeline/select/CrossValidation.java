package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The search for a table of few rows. Every learner, with its choice of logarithms and size, is run afresh without each
 * fold. A fold is then predicted by the mixture that the other folds favour, and the final model learns from all rows.
 */
final class CrossValidation {
    /** Folds for a small table and a larger one; with more folds, the fits are more like the final one. */
    private static final int MANY_FOLDS = 6;

    private static final int FEW_FOLDS = 5;
    private static final int SMALL = 150;

    /** The final fit has this many times a fold's work, so that it seldom misses what the folds found. */
    private static final double FINAL_WORK = 2;

    /** Every learner's fit without one fold, and their predictions for it. */
    private record Fold(Samples train, Samples held, List<Contender> fits, double[][] predicted) {}

    private final Job job;

    private CrossValidation(Job job) {
        this.job = job;
    }

    static Outcome search(Samples all, Folds folds, Job job) {
        return new CrossValidation(job).run(all, folds);
    }

    private Outcome run(Samples all, Folds folds) {
        int count = Math.min(folds.points(), folds.points() <= SMALL ? MANY_FOLDS : FEW_FOLDS);
        job.monitor().report("cross-validating", Double.NaN);
        List<Fold> done = Parallel.map(count, k -> {
            int from = k * folds.points() / count;
            int to = (k + 1) * folds.points() / count;
            return fold(folds.outside(from, to), folds.between(from, to));
        });
        double spread = Moments.of(all.y()[0]).deviation();
        double[] predicted = done.stream()
                .flatMapToDouble(fold -> Arrays.stream(Stack.mix(
                        weights(
                                done.stream()
                                        .filter(other -> !other.equals(fold))
                                        .toList(),
                                spread),
                        fold.predicted)))
                .toArray();
        double[] weights = weights(done, spread);
        double[][] residuals = residuals(done);
        Fold first = done.get(0);
        job.monitor().report("learning from all rows", Vectors.rms(Stack.mix(weights, residuals)));
        List<Supplier<Contender>> panel = Panel.of(all, job.boosted(FINAL_WORK));
        Mixture twin = Mixture.of(weights, first.fits::get);
        List<Contender> finals =
                Parallel.map(weights.length, m -> weights[m] > 0 ? panel.get(m).get() : first.fits.get(m));
        Mixture winner = Mixture.of(weights, finals::get);
        List<Outcome.Entry> entries = IntStream.range(0, weights.length)
                .filter(m -> first.fits.indexOf(first.fits.get(m)) == m)
                .mapToObj(m -> new Outcome.Entry(
                        finals.get(m),
                        residuals[m],
                        Moments.rmse(first.fits.get(m).form(), first.train)))
                .toList();
        double[] history = entries.stream()
                .mapToDouble(Outcome.Entry::heldOut)
                .filter(Double::isFinite)
                .toArray();
        Arrays.parallelPrefix(history, Math::min);
        return new Outcome(
                job.monitor().stopped() ? twin : winner.unlessWorseThan(twin, all),
                twin.form(),
                folds.between(0, folds.points()),
                predicted,
                Accuracy.Basis.CROSS_VALIDATED,
                entries,
                history);
    }

    private Fold fold(Samples train, Samples held) {
        List<Contender> fits = Panel.of(train, job).stream().map(Supplier::get).toList();
        return new Fold(
                train,
                held,
                fits,
                fits.stream().map(fit -> fit.form().valuesOfColumns(held.x())).toArray(double[][]::new));
    }

    private double[] weights(List<Fold> folds, double spread) {
        int[] costs = folds.get(0).fits.stream()
                .mapToInt(fit -> Contender.cost(fit.form()))
                .toArray();
        return Stack.weights(residuals(folds), costs, job.goal(), spread);
    }

    private static double[][] residuals(List<Fold> folds) {
        return IntStream.range(0, folds.get(0).fits.size())
                .mapToObj(m -> folds.stream()
                        .flatMapToDouble(fold -> Arrays.stream(
                                Vectors.differences(fold.predicted[m], fold.held.y()[0])))
                        .toArray())
                .toArray(double[][]::new);
    }
}
