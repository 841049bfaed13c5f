package dev.ridgeline.network;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Stop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A network part-way through Levenberg-Marquardt, with what the optimiser has learned about it.
 *
 * @param bypass the linear function's slope for each input; empty if there is none
 * @param penalties the strength of each prior; empty before the first step
 * @param determined how many parameters the data determine
 */
public record Checkpoint(
        Training training, double[] bypass, Prior prior, double[] penalties, double damping, double determined) {
    /** Before the first step. */
    public static Checkpoint at(Network start, Prior prior) {
        double[] bypass = new double[prior.bypass() ? start.inputs() : 0];
        return new Checkpoint(new Training(start, new double[0], Stop.STEPS_USED), bypass, prior, new double[0], 0, 0);
    }

    public Network network() {
        return training.network();
    }

    /** The network with its bypass. */
    public Approximant form() {
        return prior.bypass() ? Network.besideLinear(network(), bypass, 0) : network();
    }

    /** The same function on wider layers: the units that {@code wider} has in addition are added, with no effect yet. */
    public Checkpoint widenedTo(Network wider) {
        List<Layer> layers = new ArrayList<>();
        for (int l = 0; l < wider.layers().size(); l++) {
            Layer old = network().layers().get(l);
            double[][] weights = wider.layers().get(l).weights();
            double[] biases = wider.layers().get(l).biases();
            for (int unit = 0; unit < old.units(); unit++) {
                weights[unit] = Arrays.copyOf(old.byUnit[unit], weights[unit].length);
                biases[unit] = old.offsets[unit];
            }
            layers.add(new Layer(weights, biases));
        }
        Training widened = new Training(new Network(layers, wider.activation()), training.losses(), Stop.STEPS_USED);
        return new Checkpoint(widened, bypass, prior, penalties, damping, determined);
    }
}
