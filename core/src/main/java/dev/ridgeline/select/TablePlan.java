package dev.ridgeline.select;

import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.theory.Estimation;
import dev.ridgeline.theory.Plan;
import dev.ridgeline.theory.Planner;
import dev.ridgeline.theory.RiskBound;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A width and a depth for a table, found by fitting an {@link ErrorLaw} to a ladder of small networks, and then checked
 * by training that size. Networks are those of a fit with a stated width and depth.
 *
 * <pre>{@code
 * TablePlan plan = TablePlan.of(samples, PlanLimits.DEFAULT, Monitor.NONE);
 * plan.check().width();   plan.check().rmse();   plan.rowsFor(1e-3);
 * }</pre>
 */
public final class TablePlan {
    /** With fewer distinct rows, the smallest rungs would have a handful. */
    private static final int FEWEST = 40;

    /** The share of the points that only the check is scored on, and their largest number. */
    private static final double AUDIT = 0.2;

    private static final int MOST_AUDIT = 5000;

    /** Points that the check trains on at most. */
    private static final int MOST_CHECKED = 20_000;

    /** The arithmetic per step of the largest network at normal effort: about ten seconds for all its steps. */
    private static final double WORK = 1.2e9;

    /** The largest rung takes this share of the largest network's work. */
    private static final double RUNG_SHARE = 0.2;

    /** Beyond this many weights a fit changes its optimiser, and the ladder says nothing about it. */
    private static final int MOST_WEIGHTS = 2000;

    /** A law that misses the rungs, or the check, by more than these factors is not extrapolated. */
    private static final double LOOSE = 2;

    private static final double REFUTED = 4;

    /** Rows are not forecast beyond this multiple of the table's. */
    private static final int FARTHEST = 100;

    /** Sizes whose errors are within this factor are equally good, and the smaller is taken. */
    private static final double TIE = 1.05;

    /** The share of the refitted laws that a range leaves out on each side. */
    private static final double TAIL = 0.1;

    /** What holds the error up. */
    public enum Limit {
        /** The network is too small. */
        APPROXIMATION,
        /** There are too few rows. */
        ESTIMATION,
        /** Training ran out of steps. */
        OPTIMISATION,
        /** A floor that neither size nor rows lower. */
        NOISE,
        /** Nothing: the error is that of rounding. */
        ROUNDING
    }

    /** The best size for a number of rows, with its predicted RMSE and an 80% range. */
    public record Forecast(long rows, int width, int depth, double rmse, double low, double high) {}

    /** The rows that an error needs, with an 80% range. A figure is empty if no forecast reaches the error. */
    public record Need(OptionalLong rows, OptionalLong fewest, OptionalLong most) {}

    private final PlanLimits limits;
    private final int rows;
    private final int inputs;
    private final double mostWeights;
    private final Ladder ladder;
    private final double pureError;
    private final List<Rung> rungs;
    private final double misfit;
    private final double predicted;
    private final Rung check;
    private final ErrorLaw law;
    private final List<ErrorLaw> refits;

    private TablePlan(Samples samples, PlanLimits limits, Monitor monitor) {
        Folds folds = new Folds(samples, limits.seed());
        if (folds.points() < FEWEST) {
            throw new IllegalArgumentException(
                    "a plan needs at least " + FEWEST + " distinct rows, but the table has " + folds.points());
        }
        if (Moments.of(samples.y()[0]).range() == 0) {
            throw new IllegalArgumentException(
                    "output '" + samples.outputNames().get(0) + "' is constant, so it needs no network");
        }
        int audit = Math.min(MOST_AUDIT, (int) (AUDIT * folds.points()));
        Samples seen = folds.between(audit, Math.min(folds.points(), audit + MOST_CHECKED));
        this.limits = limits;
        this.rows = samples.rows();
        this.inputs = Coding.plain(seen).features().size();
        this.mostWeights = mostWeights(seen.rows());

        this.pureError = folds.pureError();
        this.ladder = new Ladder(seen, limits, RUNG_SHARE * Ladder.work(mostWeights, seen.rows()), monitor);
        monitor.report("training a ladder of small networks", Double.NaN);
        this.rungs = ladder.rungs();
        LawFit first = new LawFit(rungs);
        this.misfit = first.misfit();
        Plan size = sizeFor(first.law(), rows);
        Rung best = bestRung();
        // Even a loose law points the right way if the ladder was still improving when its work ran out.
        boolean climbing = rungs.stream()
                .noneMatch(rung ->
                        rung.rows() == best.rows() && rung.depth() == best.depth() && rung.width() > best.width());
        boolean byLaw = (misfit <= LOOSE || climbing) && !ladder.isExact(best.rmse());
        monitor.report("training the recommended size", best.rmse());
        this.check = ladder.train(
                byLaw ? size.width() : best.width(),
                byLaw ? size.depth() : best.depth(),
                seen,
                folds.between(0, audit),
                limits.seed());
        this.predicted = byLaw ? first.law().rmse(check.width(), check.depth(), check.rows()) : best.rmse();
        LawFit second =
                new LawFit(Stream.concat(rungs.stream(), Stream.of(check)).toList());
        this.law = second.law();
        this.refits = second.refits(limits.seed());
    }

    /** Plans for a table of one output. */
    public static TablePlan of(Samples samples, PlanLimits limits, Monitor monitor) {
        if (samples.y().length > 1) {
            throw new IllegalArgumentException(
                    "a plan is for one output at a time, but there are " + samples.outputNames());
        }
        return new TablePlan(samples.output(0), limits, monitor);
    }

    /** The rows of the table. */
    public int rows() {
        return rows;
    }

    public List<Rung> rungs() {
        return rungs;
    }

    /** The recommended size, scored on rows that neither the ladder nor its own training saw. */
    public Rung check() {
        return check;
    }

    /** What the ladder alone predicted for the check: by its law, or by the rung that is recommended in its place. */
    public double predictedRmse() {
        return predicted;
    }

    /** The law, fitted to the ladder and the check. */
    public ErrorLaw law() {
        return law;
    }

    /** The typical factor by which the law misses a rung. */
    public double misfit() {
        return misfit;
    }

    /** Whether the law describes both the ladder and the check. If not, nothing is forecast. */
    public boolean lawFits() {
        return misfit() <= LOOSE
                && !ladder.isExact(bestRung().rmse())
                && Math.abs(Math.log(check.rmse() / predictedRmse())) <= Math.log(REFUTED);
    }

    /** The RMSE that no size and no number of rows lowers: the law's floor, or the scatter of repeated rows. */
    public double floor() {
        return Math.min(check.rmse(), Math.max(pureError, lawFits() ? law.floor() : 0));
    }

    public Limit limit() {
        if (ladder.isExact(check.rmse())) {
            return Limit.ROUNDING;
        }
        double square = check.rmse() * check.rmse();
        if (2 * floor() * floor() > square && !check.unfinished()) {
            return Limit.NOISE;
        }
        // What the network misses on its own rows is approximation, and what it misses besides is estimation.
        if (2 * check.trainingRmse() * check.trainingRmse() < square) {
            return Limit.ESTIMATION;
        }
        return check.unfinished() ? Limit.OPTIMISATION : Limit.APPROXIMATION;
    }

    /** The forecast for this many rows; empty if the law does not fit, or they are over 100 times the table's. */
    public Optional<Forecast> forecast(long samples) {
        if (!lawFits() || samples > (long) FARTHEST * rows) {
            return Optional.empty();
        }
        Plan size = sizeFor(law, samples);
        double rmse = law.rmse(size.width(), size.depth(), (double) samples);
        double[] others = refits.stream()
                .mapToDouble(refit -> refit.rmse(size.width(), size.depth(), (double) samples))
                .sorted()
                .toArray();
        return Optional.of(new Forecast(
                samples,
                size.width(),
                size.depth(),
                rmse,
                Math.min(rmse, others[lowIndex()]),
                Math.max(rmse, others[highIndex()])));
    }

    /** The rows that this RMSE needs, within the limits on size; empty if the law does not fit. */
    public Optional<Need> rowsFor(double rmse) {
        if (!(rmse > 0 && Double.isFinite(rmse))) {
            throw new IllegalArgumentException("the target error must be a positive number, not " + rmse);
        }
        if (!lawFits()) {
            return Optional.empty();
        }
        long needed = rowsFor(law, rmse);
        long[] others = refits.stream()
                .mapToLong(refit -> rowsFor(refit, rmse))
                .sorted()
                .toArray();
        return Optional.of(new Need(
                forecastable(needed),
                forecastable(Math.min(needed, others[lowIndex()])),
                forecastable(Math.max(needed, others[highIndex()]))));
    }

    /** The least RMSE that the law allows to the largest networks in the limits, however many rows there are. */
    public double sizeFloor() {
        Plan size = planner(law).best(Long.MAX_VALUE);
        return law.rmse(size.width(), size.depth(), Double.POSITIVE_INFINITY);
    }

    private long rowsFor(ErrorLaw some, double rmse) {
        return rmse <= Math.max(pureError, some.floor())
                ? Long.MAX_VALUE
                : planner(some).samplesFor(some.excess(rmse)).orElse(Long.MAX_VALUE);
    }

    private OptionalLong forecastable(long samples) {
        return samples <= (long) FARTHEST * rows ? OptionalLong.of(samples) : OptionalLong.empty();
    }

    private int lowIndex() {
        return (int) (TAIL * refits.size());
    }

    private int highIndex() {
        return refits.size() - 1 - lowIndex();
    }

    /** A deeper network is harder to train, so it must gain more than the law's own doubt. */
    private Plan sizeFor(ErrorLaw some, long samples) {
        ToDoubleFunction<Plan> rmse = size -> some.rmse(size.width(), size.depth(), (double) samples);
        return IntStream.rangeClosed(1, limits.mostDepth())
                .mapToObj(
                        depth -> planner(some).within(limits.mostWidth(), depth).best(samples))
                .reduce((shallow, deep) ->
                        rmse.applyAsDouble(deep) * Math.cbrt(misfit) < rmse.applyAsDouble(shallow) ? deep : shallow)
                .orElseThrow();
    }

    /** A size with too many weights has an infinite estimation term, so the planner passes it over. */
    private Planner planner(ErrorLaw some) {
        RiskBound bound = some.bound();
        Estimation affordable = (width, depth, samples) -> weights((int) width, (int) depth) > mostWeights
                ? Double.POSITIVE_INFINITY
                : bound.estimation().at(width, depth, samples);
        return Planner.of(new RiskBound(bound.a1(), bound.p(), bound.a2(), bound.q(), affordable))
                .within(limits.mostWidth(), limits.mostDepth());
    }

    private double weights(int width, int depth) {
        return (double) Architecture.of(inputs, width, depth).parameters();
    }

    private double mostWeights(int trainingRows) {
        double most = Math.min(MOST_WEIGHTS, weights(limits.mostWidth(), limits.mostDepth()));
        while (Ladder.work(most, trainingRows) > WORK * limits.effort().share()) {
            most--;
        }
        return Math.max(most, weights(Math.min(3, limits.mostWidth()), 1));
    }

    private Rung bestRung() {
        double least = rungs.stream().mapToDouble(Rung::rmse).min().orElseThrow();
        return rungs.stream()
                .filter(rung -> rung.rmse() <= TIE * least)
                .min(Comparator.comparingDouble(rung -> weights(rung.width(), rung.depth())))
                .orElseThrow();
    }
}
