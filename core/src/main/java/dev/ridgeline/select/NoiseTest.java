package dev.ridgeline.select;

import dev.ridgeline.chebyshev.Noise;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Samples;
import dev.ridgeline.sampling.BudgetSpentException;
import dev.ridgeline.sampling.Design;
import dev.ridgeline.sampling.Evaluation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A close look at a function, since a search over scattered rows cannot tell noise from detail that it has missed.
 *
 * @param found what was seen, by output; empty if the calls could not be made
 * @param thorough whether the figures are measurements, and not just bounds
 */
record NoiseTest(Map<Integer, Noise> found, boolean thorough) {
    /** The calls of a thorough test. */
    static final int CALLS = 16;

    /** A smaller budget cannot spare even one call. */
    private static final int FEWEST = 20;

    /** The cheap test moves by this share of the way to the centre. */
    private static final double STEP = 1e-7;

    /** Two noisy values may by luck be this many times nearer than their noise. */
    private static final double LUCK = 10;

    /** An error this many times the noise seen is not noise; up to the second figure, it is mostly noise. */
    private static final double DETAIL = 30;

    private static final double MOSTLY_NOISE = 4;

    /** Measures the noise at two places on the box's diagonal. */
    static NoiseTest thorough(Probe probe) {
        Domain domain = probe.domain();
        DoubleFunction<double[]> diagonal = t -> Design.place(domain, Vectors.filled(domain.dimension(), t));
        try {
            return new NoiseTest(
                    IntStream.range(0, probe.outputs().size())
                            .boxed()
                            .collect(Collectors.toMap(
                                    k -> k, k -> Noise.at(probe.line(diagonal, k, CALLS), 0.382, 0.854))),
                    true);
        } catch (BudgetSpentException e) {
            return new NoiseTest(Map.of(), false);
        }
    }

    /** One call beside another, which can show that an output is quiet, but not how loud it is. */
    static NoiseTest cheap(Probe probe, Evaluation known) {
        Map<Integer, Noise> found = new HashMap<>();
        double[] beside = known.point().clone();
        for (int i : probe.axes()) {
            Input input = probe.domain().input(i);
            beside[i] += input.isCategory() ? 0 : STEP * (input.lower() + input.width() / 2 - beside[i]);
        }
        Check calls = probe.budget().limit() < FEWEST ? Check.NONE : probe.checkAt(List.of(beside));
        for (Evaluation call : calls.calls()) {
            for (int k = 0; k < probe.outputs().size(); k++) {
                double change = Math.abs(call.values()[k] - known.values()[k]);
                found.put(k, new Noise(LUCK * change, change == 0));
            }
        }

        return new NoiseTest(found, false);
    }

    /** An output's noise, given what the search made of it. */
    double noise(int output, Accuracy searched) {
        Noise near = found.get(output);
        if (near == null || (near.stepped() && searched.rmse() <= Noise.STEPPED * searched.range())) {
            return searched.noise();
        }
        if (DETAIL * near.deviation() < searched.rmse()) {
            return 0;
        }
        return thorough && searched.noise() == 0 && MOSTLY_NOISE * near.deviation() > searched.rmse()
                ? Math.min(near.deviation(), searched.rmse())
                : searched.noise();
    }

    /** Whether an output was measured, and is good to six digits of its range. */
    boolean isQuiet(int output, Samples table) {
        Noise near = found.get(output);
        return thorough
                && near != null
                && !near.stepped()
                && near.deviation() < 1e-6 * Moments.of(table.y()[output]).range();
    }
}
