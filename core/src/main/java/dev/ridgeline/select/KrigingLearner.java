package dev.ridgeline.select;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Covariance;
import dev.ridgeline.network.Kriging;
import java.util.Arrays;

/** Fits Gaussian processes to tables. */
final class KrigingLearner {
    /** The covariance is tuned on all of a table up to this size, and else on a few groups of near rows. */
    private static final int WHOLE = 500;

    private static final int GROUP = Integer.getInteger("group", 250);
    private static final int GROUPS = Integer.getInteger("groups", 6);

    private KrigingLearner() {}

    /** A process with a unit for each row, or for {@code most} of them. */
    static Contender fit(Samples rows, Logs logs, int most, Job job) {
        Coding coding = Coding.of(rows, logs).standardised(rows);
        Covariance covariance =
                kriging(rows, coding, most, job).tune(rows.rows() <= WHOLE ? WHOLE : job.scaled(GROUP), GROUPS);
        if (Boolean.getBoolean("trace")) System.err.println(Arrays.toString(covariance.logs()));
        return solved(rows, coding, covariance, most, job);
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
