package dev.ridgeline.network;

import dev.ridgeline.internal.optim.Adam;
import dev.ridgeline.internal.optim.Descent;
import dev.ridgeline.internal.optim.LevenbergMarquardt;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** Trains networks on one table, as it is: nothing is scaled, so its columns should be of order one. */
public final class Trainer {
    /** Beyond this many weights, the Gram matrix and its factors need more than a gigabyte. */
    public static final int MOST_LM_PARAMETERS = 6000;

    private final double[][] x;
    private final double[][] y;
    private final Monitor monitor;

    /** A trainer for a table held by column: one array per input, and one per output. */
    public Trainer(double[][] x, double[][] y, Monitor monitor) {
        this.x = x;
        this.y = y;
        this.monitor = monitor;
    }

    /** A trainer for rows of inputs and one value for each. */
    public static Trainer of(double[][] rows, double[] values) {
        Samples samples = Samples.of(rows, values);
        return new Trainer(samples.x(), samples.y(), Monitor.NONE);
    }

    /** Full-batch Adam at a fixed rate. */
    public Training adam(Network start, int steps, double rate) {
        return adam(start, Adam.plain(steps, rate), new SplittableRandom(0));
    }

    /**
     * Adam on shuffled mini-batches, at a rate that rises to the given one and then falls to zero.
     *
     * @param decay the share of each weight that is removed per step and unit of rate
     */
    public Training adam(Network start, int steps, double rate, int batch, double decay, long seed) {
        return adam(start, new Adam(steps, rate, batch, true, decay), new SplittableRandom(seed));
    }

    private Training adam(Network start, Adam adam, SplittableRandom random) {
        Architecture shape = Architecture.of(start);
        return trained(
                shape,
                adam.minimise(
                        new NetworkResiduals(shape, x, y, Prior.SHARED), Architecture.pack(start), random, monitor));
    }

    /** Up to this many steps of Levenberg-Marquardt, with one prior for all weights. */
    public Training levenbergMarquardt(Network start, int steps) {
        return advance(Checkpoint.at(start, Prior.SHARED), steps).training();
    }

    /** Goes on with Levenberg-Marquardt from a checkpoint, which may come from other rows. */
    public Checkpoint advance(Checkpoint from, int steps) {
        Architecture shape = Architecture.of(from.network());
        if (shape.parameters() > MOST_LM_PARAMETERS) {
            throw new IllegalArgumentException("a network of " + Words.count(shape.parameters(), "weight")
                    + " is too large for Levenberg-Marquardt, which takes " + MOST_LM_PARAMETERS
                    + "; train it with Adam");
        }
        NetworkResiduals problem = new NetworkResiduals(shape, x, y, from.prior());
        double[] weights = DoubleStream.concat(
                        Arrays.stream(Architecture.pack(from.network())), Arrays.stream(from.bypass()))
                .toArray();
        LevenbergMarquardt descent = new LevenbergMarquardt(
                problem,
                from.penalties().length == 0
                        ? LevenbergMarquardt.State.at(weights, problem)
                        : new LevenbergMarquardt.State(weights, from.penalties(), from.damping()));
        Training training = trained(shape, descent.minimise(steps, monitor));
        LevenbergMarquardt.State end = descent.state();
        double[] bypass = Arrays.copyOfRange(end.weights(), from.network().parameters(), weights.length);
        return new Checkpoint(training, bypass, from.prior(), end.penalties(), end.damping(), descent.determined());
    }

    private static Training trained(Architecture shape, Descent descent) {
        return new Training(shape.unpack(descent.weights()), descent.losses(), descent.stop());
    }
}
