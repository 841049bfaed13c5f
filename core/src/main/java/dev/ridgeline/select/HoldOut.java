package dev.ridgeline.select;

import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The search for a table of many rows. Models learn from most rows, and are compared on scout rows. The winners then
 * learn from those too, are scored on audit rows that nothing has seen, and finally learn from all.
 */
final class HoldOut {
    /** The share of the points in the scout rows, and again in the audit rows. */
    private static final double SHARE = 0.1;

    private static final int MOST_HELD = 10_000;

    /** Rows from which models learn while they are being compared. */
    private static final int MOST_RACING = 100_000;

    private HoldOut() {}

    static Outcome search(Samples all, Folds folds, Job job) {
        int size = Math.min(MOST_HELD, (int) (SHARE * folds.points()));
        Samples audit = folds.between(0, size);
        Samples scout = folds.between(size, 2 * size);
        Samples train = folds.between(2 * size, Math.min(folds.points(), MOST_RACING));
        Contest contest = new Contest(train, scout, job);
        List<Contender> contenders = contest.contenders();
        double[][] residuals = contenders.stream()
                .map(contender -> Moments.differences(contender.form().valuesOfColumns(scout.x()), scout.y()[0]))
                .toArray(double[][]::new);
        int[] costs = contenders.stream()
                .mapToInt(contender -> Contender.cost(contender.form()))
                .toArray();
        Mixture raced = Mixture.of(
                Stack.weights(
                        residuals, costs, job.goal(), Moments.of(train.y()[0]).deviation()),
                contenders::get);
        job.monitor()
                .report(
                        "measuring the error",
                        Arrays.stream(residuals).mapToDouble(Moments::rms).min().orElseThrow());
        Mixture audited = refit(raced, folds.outside(0, size), job);
        double[] predicted = audited.form().valuesOfColumns(audit.x());
        job.monitor().report("learning from all rows", Moments.rms(Moments.differences(predicted, audit.y()[0])));
        Samples seen = Folds.thinned(train, 500);
        List<Outcome.Entry> entries = IntStream.range(0, costs.length)
                .mapToObj(m -> new Outcome.Entry(
                        contenders.get(m),
                        residuals[m],
                        Moments.rmse(contenders.get(m).form(), seen)))
                .toList();
        return new Outcome(
                refit(audited, all, job).unlessWorseThan(audited, audit),
                raced.form(),
                audit,
                predicted,
                Accuracy.Basis.HELD_OUT,
                entries,
                contest.history());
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
