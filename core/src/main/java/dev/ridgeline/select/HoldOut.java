package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The search for a table of many rows. Models learn from most rows, are compared on scout rows, and their mixture is
 * scored on audit rows that nothing has seen. The final mixture is weighed on both, and learns from all rows.
 */
final class HoldOut {
    /** The share of the points in the scout rows, and again in the audit rows. */
    private static final double SHARE = 0.1;

    private static final int MOST_HELD = 10_000;

    /** Points that take part while models are being compared. */
    private static final int MOST_RACING = 100_000;

    /** Rows on which a model's error on its own rows is measured. */
    private static final int OWN_ROWS = 500;

    /** Scout rows that raise the audit's RMSE by this factor hold errors that the audit rows missed. */
    private static final double HEAVY_TAIL = 1.1;

    private HoldOut() {}

    static Outcome search(Samples all, Folds folds, Job job) {
        int size = Math.min(MOST_HELD, (int) (SHARE * folds.points()));
        Samples audit = folds.between(0, size);

        Samples held = folds.between(0, 2 * size);
        Samples train = folds.between(2 * size, Math.min(folds.points(), MOST_RACING));
        Contest contest = new Contest(train, folds.between(size, 2 * size), job);
        List<Contender> contenders = contest.contenders();
        double[][] residuals = contenders.stream()
                .map(contender -> Vectors.differences(contender.form().valuesOfColumns(held.x()), held.y()[0]))
                .toArray(double[][]::new);
        double[][] scouted = Arrays.stream(residuals)
                .map(row -> Arrays.copyOfRange(row, audit.rows(), held.rows()))
                .toArray(double[][]::new);
        int[] costs = contenders.stream()
                .mapToInt(contender -> Contender.cost(contender.form()))
                .toArray();
        double spread = Moments.of(train.y()[0]).deviation();
        Approximant chosen = Mixture.of(Stack.weights(scouted, costs, job.goal(), spread), contenders::get)
                .form();
        // A few rows can hold most of a smooth fit's error. Scout rows count too if they raise it, so they cannot
        // flatter.
        Samples scored = Moments.rmse(chosen, held) > HEAVY_TAIL * Moments.rmse(chosen, audit) ? held : audit;
        double[] predicted = chosen.valuesOfColumns(scored.x());

        Mixture raced = Mixture.of(Stack.weights(residuals, costs, job.goal(), spread), contenders::get);
        job.monitor().report("learning from all rows", Vectors.rms(Vectors.differences(predicted, scored.y()[0])));
        Samples own = Folds.thinned(train, OWN_ROWS);
        List<Outcome.Entry> entries = IntStream.range(0, costs.length)
                .mapToObj(m -> new Outcome.Entry(
                        contenders.get(m),
                        residuals[m],
                        Moments.rmse(contenders.get(m).form(), own)))
                .toList();
        Mixture winner = refit(raced, all, job).unlessWorseThan(raced, held);
        return new Outcome(
                winner, raced.form(), scored, predicted, Accuracy.Basis.HELD_OUT, entries, contest.history());
    }

    /** A refit that is cut short may be worse than its start, so it is dropped. */
    private static Mixture refit(Mixture mixture, Samples rows, Job job) {
        if (job.monitor().stopped()) {
            return mixture;
        }
        IntFunction<Contender> member = m -> mixture.members().get(m).refit().apply(rows);
        // Each member codes its own copy of the rows, so on a large table they take turns.
        Mixture refitted = rows.rows() > MOST_RACING
                ? new Mixture(
                        IntStream.range(0, mixture.weights().length)
                                .mapToObj(member)
                                .toList(),
                        mixture.weights())
                : Mixture.of(mixture.weights(), member);
        return job.monitor().stopped() ? mixture : refitted;
    }
}
