package dev.ridgeline.select;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Stop;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Checkpoint;
import dev.ridgeline.network.Prior;
import dev.ridgeline.network.Trainer;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One network, trained by Levenberg-Marquardt and widened whenever its progress slows, until width stops helping. */
final class Lineage {
    /** With fewer rows than this, a small network that is trained long does best, so it starts narrower and widens later. */
    static final int FEW_ROWS = 300;

    /** Steps between one look at the error and the next. */
    private static final int SEGMENT = 15;

    /**
     * When a network is widened.
     *
     * @param slow a segment that divides the loss by less than this has slowed
     * @param stalled and by less than this, it has stalled
     * @param weightsPerRow the size that is never passed, but for {@link #SPARE_WEIGHTS}
     */
    private record Pace(int firstWidth, double slow, double stalled, double weightsPerRow) {}

    private static final Pace BRISK = new Pace(4, 2, 1.08, 2);
    private static final Pace PATIENT = new Pace(2, 1.25, 1.02, 0.7);
    private static final int SPARE_WEIGHTS = 10;

    /** Steep units each cover little of the box, so more are needed from the start. */
    private static final int STEEP_WIDTH = 8;

    /** With many inputs, a network starts narrower, so that its first steps stay cheap. */
    private static final int MOST_FIRST_WEIGHTS = 480;

    /** A network in which the data determine a smaller share of the weights has room to spare. */
    private static final double CROWDED = 0.5;

    private static final double WIDENING = 1.3;

    /** A wider network must be able to afford this many steps. */
    private static final int STEPS_AHEAD = 100;

    /** Widenings in a row that may fail to lower the error by {@link #PROGRESS}. */
    private static final int PATIENCE = 2;

    private static final double PROGRESS = 0.98;

    /** Generalised cross-validation has the power 1, which suits linear models and flatters networks. */
    private static final double CAUTION = 1.5;

    /** Steps that adapt a network to more rows. */
    private static final int REFIT_STEPS = 30;

    /**
     * How a lineage starts.
     *
     * @param gain how much larger than usual the first layer's weights are; oscillating targets need them large
     */
    record Start(Coding coding, int depth, double gain, Prior prior) {}

    private final Start start;
    private final Pace pace;
    private final Samples rows;
    private final Optional<Samples> scout;
    private final Trainer trainer;
    private final Job job;
    private final SplittableRandom random;
    private int width;
    private Checkpoint latest;
    private Checkpoint best;
    private double error = Double.POSITIVE_INFINITY;
    private double errorBeforeWidening = Double.POSITIVE_INFINITY;
    private double spent;
    private int failures;
    private boolean finished;

    /** A lineage that is judged on the scout rows, or without them by generalised cross-validation. */
    Lineage(Start start, Samples rows, Optional<Samples> scout, Job job, SplittableRandom random) {
        this.start = start;
        this.rows = rows;
        this.scout = scout;
        this.trainer = start.coding.trainer(rows, job.monitor());
        this.job = job;
        this.random = random;
        this.pace = rows.rows() < FEW_ROWS ? PATIENT : BRISK;
        this.width = Math.max(
                1,
                Math.min(
                        start.gain > 2 ? STEEP_WIDTH : pace.firstWidth,
                        MOST_FIRST_WEIGHTS / start.coding.features().size()));
        this.latest = Checkpoint.at(shape(width).normal(random, start.gain), start.prior);
        this.best = latest;
    }

    /** The arithmetic in one step, with the Jacobian and the forward passes counted at what they cost. */
    private static double stepCost(long parameters, int rows) {
        return (rows + 0.8 * parameters) * parameters * (parameters + 130.0) + 1e6;
    }

    double error() {
        return error;
    }

    boolean isFinished() {
        return finished;
    }

    /** The least work that it can do. With very many inputs, that can be more than the whole search may use. */
    double segmentCost() {
        return SEGMENT * stepCost(latest.network().parameters() + latest.bypass().length, rows.rows());
    }

    double spent() {
        return spent;
    }

    /** Works about this much more; {@code prospect} is all the work that it can still hope for, and limits its size. */
    void advance(double work, double prospect) {
        double horizon = spent + prospect;
        double until = spent + work;
        while (spent < until && !finished) {
            latest = trainer.advance(latest, SEGMENT);
            double[] segment = latest.training().losses();

            spent += segment.length * stepCost(latest.network().parameters(), rows.rows());
            double now = judge(latest);
            if (now < error) {
                error = now;
                best = latest;
            }
            Stop stop = latest.training().stop();
            finished = stop == Stop.INTERRUPTED || stop == Stop.EXACT || error <= job.goal();
            double gain = segment[0] / segment[segment.length - 1];
            boolean stalled = stop == Stop.STALLED || gain < pace.stalled;
            boolean crowded = latest.determined() > CROWDED * latest.network().parameters();
            if (!finished && (stalled || (gain < pace.slow && crowded))) {
                widen(horizon, stalled);
            }
        }
    }

    private void widen(double horizon, boolean stalled) {
        int next = (int) Math.ceil(width * WIDENING);
        long parameters = shape(next).parameters();
        boolean affordable = spent + (stalled ? 2 * SEGMENT : STEPS_AHEAD) * stepCost(parameters, rows.rows())
                        <= horizon
                && parameters <= Math.min(pace.weightsPerRow * rows.rows() + SPARE_WEIGHTS, Trainer.MOST_LM_PARAMETERS);
        if (!affordable) {
            finished = stalled;
            return;
        }
        failures = error < PROGRESS * errorBeforeWidening ? 0 : failures + 1;
        finished = failures > PATIENCE;
        errorBeforeWidening = error;
        width = next;
        latest = latest.widenedTo(shape(width).normal(random, start.gain));
    }

    private Architecture shape(int first) {
        List<Integer> widths = IntStream.range(0, start.depth)
                .mapToObj(l -> l == 0 ? first : (3 * first + 3) / 4)
                .toList();
        return new Architecture(
                start.coding.features().size(),
                widths,
                1,
                job.settings().network().activation().orElse(Activation.TANH));
    }

    private double judge(Checkpoint checkpoint) {
        Approximant form = start.coding.wrap(checkpoint.form());
        return scout.map(held -> Moments.rmse(form, held))
                .orElseGet(() -> Moments.rmse(form, rows)
                        / Math.pow(Math.max(1e-3, 1 - checkpoint.determined() / rows.rows()), CAUTION));
    }

    /** The best network so far. */
    Contender contender() {
        return contender(start.coding, best, job);
    }

    private static Contender contender(Coding coding, Checkpoint checkpoint, Job job) {
        return new Contender(Method.NETWORK, coding.wrap(checkpoint.form()), more -> {
            double affordable =
                    job.work(more.rows()) / 6 / stepCost(checkpoint.network().parameters(), more.rows());
            int steps = (int) Math.max(2, Math.min(REFIT_STEPS, affordable));
            return contender(coding, coding.trainer(more, job.monitor()).advance(checkpoint, steps), job);
        });
    }
}
