package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Covariance;
import dev.ridgeline.network.Kriging;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Fits Gaussian processes to tables. */
final class KrigingLearner {
    /** The covariance is tuned on all of a table up to this size, and else on a few groups of near rows. */
    private static final int WHOLE = 500;

    private static final int GROUP = 250;
    private static final int GROUPS = 6;

    /** Rows on which choices of logarithms are compared. */
    private static final int CHOOSING_ROWS = 120;

    private KrigingLearner() {}

    /** A process with a unit for each row, or for {@code most} of them. */
    static Contender fit(Samples rows, Logs logs, int most, Job job) {
        Coding coding = Coding.of(rows, logs).standardised(rows);
        Covariance covariance =
                kriging(rows, coding, most, job).tune(rows.rows() <= WHOLE ? WHOLE : job.scaled(GROUP), GROUPS);
        return solved(rows, coding, covariance, most, job);
    }

    /** The choice of logarithms under which some of the rows, in the user's units, are most likely. */
    static Logs likeliest(Samples rows, List<Logs> choices, Job job) {
        Samples some = Folds.thinned(rows, CHOOSING_ROWS);
        List<Double> surprises = choices.size() == 1
                ? List.of(0.0)
                : Parallel.map(choices.size(), k -> {
                    Coding coding = Coding.of(some, choices.get(k)).standardised(some);
                    Kriging kriging = kriging(some, coding, CHOOSING_ROWS, job);
                    double units = Arrays.stream(some.y()[0])
                            .map(y -> Math.log(coding.scale()) + (coding.logarithmic() ? Math.log(y) : 0))
                            .sum();
                    return kriging.surprise(kriging.tune(CHOOSING_ROWS, 1)) + units;
                });
        return choices.get(surprises.indexOf(Collections.min(surprises)));
    }

    private static Contender solved(Samples rows, Coding coding, Covariance covariance, int most, Job job) {
        Approximant form = coding.wrap(kriging(rows, coding, most, job).solve(covariance));
        return new Contender(Method.KRIGING, form, more -> solved(more, coding, covariance, most, job));
    }

    private static Kriging kriging(Samples rows, Coding coding, int most, Job job) {
        Samples kept = Folds.thinned(rows, most);
        return new Kriging(coding.x(kept), coding.y(kept), job.monitor());
    }
}
