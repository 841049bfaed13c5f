package dev.ridgeline.select;

import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Covariance;
import dev.ridgeline.network.Kriging;
import java.util.List;
import java.util.stream.IntStream;

/** Fits Gaussian processes to tables. */
final class KrigingLearner {
    /** Rows in a group on which the covariance is tuned. */
    private static final int GROUP = Integer.getInteger("group", 400);

    /** The most rows that become units, since the solve grows as their cube. */
    private static final int MOST_UNITS = Integer.getInteger("units", 3000);

    private static final int EVALUATIONS = 50;

    private KrigingLearner() {}

    static Contender fit(Samples rows, Logs logs, Job job) {
        Coding coding = Coding.of(rows, logs).standardised(rows);
        Samples kept = Folds.thinned(rows, job.scaled(MOST_UNITS));
        int size = job.scaled(GROUP);
        int count = kept.rows() <= size ? 1 : 2;
        List<int[]> groups = IntStream.range(0, count)
                .mapToObj(g -> IntStream.range(0, kept.rows())
                        .filter(row -> row % count == g)
                        .limit(size)
                        .toArray())
                .toList();
        Covariance start = Covariance.initial(coding.features().size());
        return solved(
                rows,
                coding,
                Kriging.tune(coding.x(kept), coding.y(kept), groups, start, EVALUATIONS, job.monitor()),
                job);
    }

    private static Contender solved(Samples rows, Coding coding, Covariance covariance, Job job) {
        Samples kept = Folds.thinned(rows, job.scaled(MOST_UNITS));
        return new Contender(
                Method.KRIGING,
                coding.wrap(Kriging.solve(coding.x(kept), coding.y(kept), covariance)),
                more -> solved(more, coding, covariance, job));
    }
}
