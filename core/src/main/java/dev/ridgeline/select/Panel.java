package dev.ridgeline.select;

import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Kriging;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The learners for a table of few rows. Each chooses its logarithms and its size from the rows that it is given. */
final class Panel {
    /** Networks whose estimated error is within this factor of the best one's are averaged. */
    private static final double NEAR = 1.5;

    /** Fewer rows than this cannot place a network's ramps. */
    private static final int RAMP_ROWS = 150;

    private Panel() {}

    /**
     * One fit per learner, each made on demand, in an order that does not depend on the rows. A learner that the series
     * leaves nothing to add gives the series.
     */
    static List<Supplier<Contender>> of(Samples rows, Job job) {
        Optional<Function<Samples, Contender>> given = Contest.given(job);
        if (given.isPresent()) {
            return List.of(() -> given.get().apply(rows));
        }
        Logs logs = Logs.choose(rows, job);
        if (job.settings().method() == Method.KRIGING) {
            return List.of(() -> kriging(rows, reconsidered(rows, logs, job), job));
        }
        if (job.settings().method() == Method.NETWORK) {
            return List.of(() -> networks(rows, reconsidered(rows, logs, job), job));
        }
        SeriesLearner.Sparse series = SeriesLearner.sparse(rows, logs, job);
        List<Supplier<Contender>> panel =
                new ArrayList<>(List.of(() -> SeriesLearner.constant(rows), series::contender));
        if (job.settings().method() == Method.AUTO) {
            boolean solved = series.estimate() <= Math.min(job.goal(), 10 * TableFit.rounding(rows));
            boolean rough = job.allowsWide()
                    && rows.rows() >= RAMP_ROWS
                    && series.estimate()
                            > Contest.ROUGH / 2 * Moments.of(rows.y()[0]).deviation();
            Logs likeliest = solved ? logs : reconsidered(rows, logs, job);
            panel.add(solved ? series::contender : () -> kriging(rows, likeliest, job));
            panel.add(solved ? series::contender : () -> networks(rows, likeliest, job));
            panel.add(rough ? () -> wide(rows, logs, job) : series::contender);
        }
        return panel;
    }

    /** On few rows a series often cannot tell choices apart that matter several times over to the other learners. */
    private static Logs reconsidered(Samples rows, Logs logs, Job job) {
        return KrigingLearner.likeliest(
                rows, Stream.of(logs, Logs.all(rows, job)).distinct().toList(), job);
    }

    private static Contender kriging(Samples rows, Logs logs, Job job) {
        return KrigingLearner.fit(rows, logs, Kriging.DIRECT, job);
    }

    private static Contender networks(Samples rows, Logs logs, Job job) {
        List<Lineage> lineages = NetworkRace.run(rows, Optional.empty(), logs, Double.POSITIVE_INFINITY, job);
        return Contender.mean(NetworkRace.leaders(lineages, NEAR).stream()
                .map(Lineage::contender)
                .toList());
    }

    private static Contender wide(Samples rows, Logs logs, Job job) {
        return WideLearner.fit(rows, logs, WideLearner.FEW_ROWS, job);
    }
}
