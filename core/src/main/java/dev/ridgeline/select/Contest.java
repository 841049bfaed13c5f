package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Kriging;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Enters each allowed family of models in turn, and stops early once one is good enough. */
final class Contest {
    /** Random features lead only with few inputs, so with more they are tried only when asked for. */
    private static final int FEATURE_INPUTS = 4;

    /** An RMSE above this share of the spread is rough enough for wide networks to be worth a try. */
    static final double ROUGH = 0.01;

    /** Errors within this factor of each other may differ only by the luck of the scout rows. */
    private static final double EQUAL = 1.15;

    /** Kriging's matrix is too ill-conditioned to beat this share of the spread. */
    private static final double KRIGING_FLOOR = 3e-5;

    /** A model this many times ahead of kriging has found a structure that wide networks will not improve on. */
    private static final double STRUCTURED = 1.5;

    /** The most rows for kriging by iteration, which takes time as their square. */
    private static final int MOST_UNITS = 10_000;

    private final Samples rows;
    private final Samples scout;
    private final Job job;
    private final List<Contender> contenders = new ArrayList<>();
    private final DoubleStream.Builder history = DoubleStream.builder();
    private double best = Double.POSITIVE_INFINITY;

    /** Fits models to the rows, and judges them on the scout rows. */
    Contest(Samples rows, Samples scout, Job job) {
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
            enter(SeriesLearner.sparse(rows, logs, job).contender());
        }
        if (isOpen(Method.NETWORK, "training networks")) {
            List<Lineage> lineages = NetworkRace.run(rows, Optional.of(scout), logs, best, job);
            List<Lineage> leaders = NetworkRace.leaders(lineages, EQUAL);
            enter(Contender.mean(leaders.stream().map(Lineage::contender).toList()));
            lineages.stream().skip(leaders.size()).limit(2).forEach(lineage -> enter(lineage.contender()));
        }
        double kriged = best > KRIGING_FLOOR * spread && isOpen(Method.KRIGING, "kriging")
                ? krige(logs, best > ROUGH * spread)
                : best;
        if (rows.x().length <= FEATURE_INPUTS
                && best < ROUGH * spread
                && isOpen(Method.FEATURES, "fitting random features")) {
            enter(FeatureLearner.fit(rows, logs, 400, job));
        }
        if (best > ROUGH * spread
                && kriged < STRUCTURED * best
                && job.allowsWide()
                && isOpen(Method.NETWORK, "training wide networks")) {
            List<WideLearner.Recipe> recipes = WideLearner.recipes(rows.rows());
            Parallel.map(recipes.size(), r -> WideLearner.fit(rows, logs, recipes.get(r), job))
                    .forEach(this::enter);
        }
    }

    /** A rough table may hold fine structure that only all of its rows show, so a promising process gets them all. */
    private double krige(Logs chosen, boolean rough) {
        Logs logs = new Logs(chosen.inputs(), chosen.output() && !rough);
        int direct = Math.min(Kriging.DIRECT, job.scaled(Kriging.DIRECT));
        double error = enter(KrigingLearner.fit(rows, logs, direct, job));
        boolean affordable = !job.isQuick() && rows.rows() > direct && rows.rows() <= job.scaled(MOST_UNITS);
        if (rough && affordable && error <= EQUAL * best && isOpen(Method.KRIGING, "kriging on all rows")) {
            return enter(KrigingLearner.fit(rows, logs, Integer.MAX_VALUE, job));
        }
        return error;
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
        if (Double.isFinite(best)) {
            history.add(best);
        }
        return error;
    }
}
