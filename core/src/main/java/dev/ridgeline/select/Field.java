package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Enters each allowed family of models in turn, and stops early once one is good enough. */
final class Field {
    /** Random features lead only with few inputs, so with more they are tried only when asked for. */
    private static final int FEATURE_INPUTS = 4;

    /** An RMSE above this share of the spread is rough enough for wide networks to be worth a try. */
    private static final double ROUGH = 0.05;

    private static final int WIDE_ROWS = 1500;

    /** A family that is this many times behind gets no second try without logarithms. */
    private static final double BEHIND = 3;

    private final Samples rows;
    private final Samples scout;
    private final Job job;
    private final List<Contender> contenders = new ArrayList<>();
    private final DoubleStream.Builder history = DoubleStream.builder();
    private double best = Double.POSITIVE_INFINITY;

    /** Fits models to the rows, and judges them on the scout rows. */
    Field(Samples rows, Samples scout, Job job) {
        this.rows = rows;
        this.scout = scout;
        this.job = job;
        Optional<Function<Samples, Contender>> given = given(job);
        if (given.isPresent()) {
            enter(given.get().apply(rows));
        } else {
            search();
        }
    }

    /** The learner for the one model that the user described, if they did. */
    static Optional<Function<Samples, Contender>> given(Job job) {
        Settings settings = job.settings();
        if (FixedNetwork.isAsked(settings)) {
            return Optional.of(rows -> FixedNetwork.fit(rows, job));
        }
        if (settings.method() == Method.FEATURES) {
            boolean plain = settings.network().width().isPresent();
            return Optional.of(rows -> FeatureLearner.fit(rows, plain ? Logs.NONE : Logs.choose(rows, job), 1024, job));
        }
        return settings.degree().map(degree -> rows -> SeriesLearner.ofDegree(rows, degree));
    }

    List<Contender> contenders() {
        return contenders;
    }

    double[] history() {
        return history.build().toArray();
    }

    private void search() {
        job.monitor().report("choosing logarithms", Double.NaN);
        Logs logs = Logs.choose(rows, job);
        double spread = Moments.of(rows.y()[0]).deviation();
        if (job.allows(Method.CHEBYSHEV)) {
            enter(SeriesLearner.constant(rows));
        }
        if (isOpen(Method.CHEBYSHEV, "fitting a sparse Chebyshev series")) {
            enter(SeriesLearner.sparse(rows, logs, job));
        }
        if (isOpen(Method.NETWORK, "training networks")) {
            NetworkRace.run(rows, Optional.of(scout), logs, best, job).forEach(lineage -> enter(lineage.contender()));
        }
        // Kriging's matrix is too ill-conditioned to give more than about five digits.
        if (best > 1e-5 * spread && isOpen(Method.KRIGING, "kriging")) {
            double error = enter(KrigingLearner.fit(rows, logs, job));
            if (error < BEHIND * best && logs.output() && isOpen(Method.KRIGING, "kriging")) {
                enter(KrigingLearner.fit(rows, new Logs(logs.inputs(), false), job));
            }
        }
        if (rows.x().length <= FEATURE_INPUTS
                && best < ROUGH * spread
                && isOpen(Method.FEATURES, "fitting random features")) {
            enter(FeatureLearner.fit(rows, logs, 400, job));
        }
        if (best > ROUGH * spread && rows.rows() >= WIDE_ROWS && isOpen(Method.NETWORK, "training wide networks")) {
            Parallel.map(2, restart -> WideLearner.fit(rows, logs, restart, job))
                    .forEach(this::enter);
        }
    }

    /** Whether a stage should run; if so, it is announced. */
    private boolean isOpen(Method method, String stage) {
        boolean open = job.allows(method)
                && (contenders.isEmpty() || (best > job.goal() && !job.monitor().stopped()));
        if (open) {
            job.monitor().report(stage, contenders.isEmpty() ? Double.NaN : best);
        }
        return open;
    }

    private double enter(Contender contender) {
        double error = Moments.rmse(contender.form(), scout);
        contenders.add(contender);
        best = Math.min(best, error);
        history.add(best);
        return error;
    }
}
