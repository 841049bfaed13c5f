package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Stop;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Training;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains small networks of several widths and depths, on several numbers of rows, and scores them on other rows. */
final class Ladder {
    /** Each width is about this many times the one before. */
    private static final double GROWTH = 1.55;

    /** A climb ends after this many widths in a row that leave the error above {@link #GAIN} times its best. */
    private static final int PATIENCE = 3;

    private static final double GAIN = 0.97;

    /** A climb whose last width cut the error to this share may spend {@link #STEEP_WORK} times more on the next. */
    private static final double STEEP = 0.7;

    private static final double STEEP_WORK = 3;

    /** The points are cut into this many parts, and a few of the parts take turns at being held out. */
    private static final int PARTS = 5;

    /** Turns are taken until this many points have been held out. */
    private static final int ENOUGH_HELD = 100;

    /** A rung of this much work per step takes about a tenth of a second, and is always allowed. */
    private static final double TRIFLE = 1e7;

    /** Points that the ladder uses. Beyond them the law extrapolates, and the check tests that. */
    private static final int MOST_POINTS = 5000;

    /** A loss that falls to this share over the last third of the steps has not settled. */
    private static final double FALLING = 0.6;

    private final Folds folds;
    private final int points;
    private final int inputs;
    private final PlanLimits limits;
    private final double mostWork;
    private final double rounding;
    private final Monitor quiet;

    /** Rungs take at most {@code mostWork} a step, except the narrowest two of each depth and those of a steep climb. */
    Ladder(Samples samples, PlanLimits limits, double mostWork, Monitor monitor) {
        Folds all = new Folds(samples, limits.seed());
        this.points = Math.min(MOST_POINTS, all.points());
        this.folds = new Folds(all.between(0, points), limits.seed());
        this.inputs = Coding.plain(samples).features().size();
        this.limits = limits;
        this.mostWork = Math.max(TRIFLE, mostWork);
        this.rounding = TableFit.rounding(samples);
        this.quiet = new Monitor(progress -> {}, monitor::stopped);
    }

    /** The arithmetic in one step of Levenberg-Marquardt. */
    static double work(double weights, double rows) {
        return weights * weights * (rows + weights);
    }

    /** Whether rounding explains an error. */
    boolean isExact(double rmse) {
        return rmse <= 2 * rounding;
    }

    List<Rung> rungs() {
        List<List<Rung>> climbs = Parallel.map(limits.mostDepth(), k -> climb(limits.mostDepth() - k));
        List<Rung> leaders = climbs.stream()
                .map(climb -> Collections.min(climb, Comparator.comparingDouble(Rung::rmse)))
                .sorted(Comparator.comparingDouble(Rung::rmse))
                .limit(2)
                .toList();
        List<Supplier<Rung>> fewerRows = new ArrayList<>();
        for (Rung leader : leaders) {
            fewerRows.add(() -> rung(leader.width(), leader.depth(), 2));
            fewerRows.add(() -> rung(leader.width(), leader.depth(), 4));
        }
        // Fewer rows leave work for a wider network, which shows how estimation grows with size.
        Rung best = leaders.get(0);
        int other = best.width() < limits.mostWidth() ? wider(best.width()) : (int) Math.ceil(best.width() / GROWTH);
        fewerRows.add(() -> rung(other, best.depth(), 2));
        return Stream.concat(
                        climbs.stream().flatMap(List::stream),
                        Parallel.map(fewerRows.size(), k -> fewerRows.get(k).get()).stream())
                .sorted(Comparator.comparingInt(Rung::rows)
                        .reversed()
                        .thenComparingInt(Rung::depth)
                        .thenComparingInt(Rung::width))
                .toList();
    }

    private List<Rung> climb(int depth) {
        List<Rung> rungs = new ArrayList<>();
        double best = Double.POSITIVE_INFINITY;
        int width = Math.min(2, limits.mostWidth());
        for (int idle = 0; ; ) {
            Rung rung = rung(width, depth, 1);
            rungs.add(rung);
            idle = rung.rmse() < GAIN * best ? 0 : idle + 1;
            double allowed = rung.rmse() < STEEP * best ? STEEP_WORK * mostWork : mostWork;
            best = Math.min(best, rung.rmse());
            int next = rungs.size() < 2 ? wider(width) : affordable(wider(width), depth, allowed);
            if (idle == PATIENCE || isExact(best) || next < width * Math.sqrt(GROWTH)) {
                return rungs;
            }
            width = next;
        }
    }

    /** The widest network up to this width that takes no more than the work allowed. */
    private int affordable(int width, int depth, double allowed) {
        int fitting = width;
        while (fitting > 1
                && work((double) Architecture.of(inputs, fitting, depth).parameters(), points - (double) points / PARTS)
                        > allowed) {
            fitting--;
        }
        return fitting;
    }

    private int wider(int width) {
        int next = (int) Math.round(width * GROWTH);
        // A rung just under the cap would only repeat the one at the cap.
        return next * Math.sqrt(GROWTH) > limits.mostWidth() ? limits.mostWidth() : next;
    }

    private int turns() {
        return (int) Math.min(PARTS, Math.ceil((double) ENOUGH_HELD * PARTS / points));
    }

    /** A size on a share of the rows, pooled over the turns. */
    private Rung rung(int width, int depth, int divisor) {
        List<Rung> turns = Parallel.map(turns(), turn -> {
            int from = turn * points / PARTS;
            int to = (turn + 1) * points / PARTS;
            Samples rest = folds.outside(from, to);
            Samples rows = rest.pick(IntStream.range(0, rest.rows() / divisor).toArray());
            return train(width, depth, rows, folds.between(from, to), limits.seed() + turn);
        });
        // One start in a poor valley says little about its size, so the turns are averaged as logarithms.
        ToDoubleFunction<ToDoubleFunction<Rung>> pooled = error -> Math.exp(turns.stream()
                .mapToDouble(turn -> Math.log(error.applyAsDouble(turn)))
                .average()
                .orElseThrow());
        return new Rung(
                width,
                depth,
                turns.get(0).rows(),
                pooled.applyAsDouble(Rung::rmse),
                pooled.applyAsDouble(Rung::trainingRmse),
                turns.get(0).unfinished());
    }

    /** Trains one network just as a fit of that width and depth does. */
    Rung train(int width, int depth, Samples rows, Samples held, long seed) {
        Settings.NetworkChoice choice = new Settings.NetworkChoice(
                OptionalInt.of(width),
                OptionalInt.of(depth),
                Optional.empty(),
                Optional.empty(),
                limits.steps(),
                OptionalDouble.empty(),
                OptionalInt.empty());
        Settings settings =
                new Settings(Method.NETWORK, limits.effort(), seed, Optional.empty(), choice, Optional.empty());

        Contender network = FixedNetwork.fit(rows, new Job(settings, quiet, false, rounding, 1));
        Training training = network.training().orElseThrow();
        double[] losses = training.losses();
        return new Rung(
                width,
                depth,
                rows.rows(),
                Math.max(rounding, Moments.rmse(network.form(), held)),
                Math.max(rounding, Moments.rmse(network.form(), rows)),
                training.stop() == Stop.STEPS_USED
                        && losses[losses.length - 1] < FALLING * losses[2 * losses.length / 3]);
    }
}
