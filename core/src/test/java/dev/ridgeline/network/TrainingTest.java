package dev.ridgeline.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.internal.optim.QuasiNewton;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Stop;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrainingTest {
    private static final Problem RIDGES = Analytic.ridgeSum(4, 2, 3);
    private static final double[][] ROWS = RIDGES.draw(401, 1);
    private static final double[][] X = Samples.columns(ROWS);
    private static final double[] Y = RIDGES.values(ROWS);

    @Test
    void theGradientAndGramMatrixMatchFiniteDifferences() {
        Architecture shape = new Architecture(4, List.of(3, 2), 2, Activation.TANH);
        NetworkResiduals problem = new NetworkResiduals(shape, X, new double[][] {Y, X[0]}, new Prior(true, true));
        double[] w =
                new SplittableRandom(1).doubles(problem.parameters(), -1, 1).toArray();
        double[] e = problem.residuals(w);
        double[][] jacobian = new double[w.length][];
        for (int p = 0; p < w.length; p++) {
            double[] moved = w.clone();
            moved[p] += 1e-7;
            double[] after = problem.residuals(moved);
            jacobian[p] = IntStream.range(0, e.length)
                    .mapToDouble(i -> (after[i] - e[i]) / 1e-7)
                    .toArray();
        }
        double[] gradient = new double[w.length];
        double[][] gram = Matrices.square(w.length);
        assertThat(problem.gradient(w, gradient)).isCloseTo(dot(e, e) / e.length, within(1e-12));
        problem.gram(w, gram);
        for (int p = 0; p < w.length; p++) {
            assertThat(gradient[p]).isCloseTo(dot(jacobian[p], e) / e.length, within(1e-6));
            for (int q = 0; q <= p; q++) {
                assertThat(gram[p][q]).isCloseTo(dot(jacobian[p], jacobian[q]), within(1e-3));
            }
        }
    }

    @Test
    void adamsFirstStepMovesEachWeightByTheRate() {
        Network start = Architecture.of(4, 5, 1).uniform(new SplittableRandom(1));
        double[] before = Architecture.pack(start);
        double[] after =
                Architecture.pack(Trainer.of(ROWS, Y).adam(start, 1, 0.01).network());
        assertThat(IntStream.range(0, before.length)
                        .mapToDouble(p -> Math.abs(after[p] - before[p]))
                        .toArray())
                .containsExactly(Vectors.filled(before.length, 0.01), within(1e-5));
    }

    @Test
    void bothKindsOfAdamLowerTheLossAndKeepItsHistory() {
        Network start = Architecture.of(4, 8, 1).uniform(new SplittableRandom(1));
        Trainer trainer = Trainer.of(ROWS, Y);
        for (Training training : List.of(trainer.adam(start, 300, 0.02), trainer.adam(start, 300, 0.02, 64, 0, 1))) {
            assertThat(training.stop()).isEqualTo(Stop.STEPS_USED);
            assertThat(training.losses()).hasSize(300);
            assertThat(training.losses()[299]).isLessThan(training.losses()[0] / 50);
        }
    }

    @Test
    void levenbergMarquardtRecoversASumOfRidges() {
        Network network = Trainer.of(ROWS, Y)
                .levenbergMarquardt(Architecture.of(4, 4, 1).normal(new SplittableRandom(1), 1), 200)
                .network();
        double[][] fresh = RIDGES.draw(100, 2);
        assertThat(network.values(fresh)).containsExactly(RIDGES.values(fresh), within(1e-9));
    }

    @Test
    void aNetworkOfTwoOutputsLearnsBoth() {
        double[] doubled = Arrays.stream(Y).map(y -> 1 - 2 * y).toArray();
        Network start = new Architecture(4, List.of(4), 2, Activation.TANH).normal(new SplittableRandom(1), 1);
        Network network = new Trainer(X, new double[][] {Y, doubled}, Monitor.NONE)
                .levenbergMarquardt(start, 200)
                .network();
        double y = RIDGES.value(0.1, 0.2, 0.3, 0.4);
        assertThat(network.outputsAt(0.1, 0.2, 0.3, 0.4)).containsExactly(new double[] {y, 1 - 2 * y}, within(1e-7));
        double[][] jacobian = network.jacobian(0.1, 0.2, 0.3, 0.4);
        assertThat(jacobian[1][2]).isCloseTo(-2 * jacobian[0][2], within(1e-6));
    }

    @Test
    void rampsFoldIntoTheNetwork() {
        Ramps ramps = new Ramps(X, 5);
        Network onRamps =
                new Architecture(ramps.count(), List.of(6), 1, Activation.SILU).normal(new SplittableRandom(1), 1);
        assertThat(ramps.under(onRamps).values(ROWS))
                .containsExactly(onRamps.valuesOfColumns(ramps.of(X)), within(1e-12));
    }

    @Test
    void theLikelihoodsGradientMatchesFiniteDifferences() {
        int[] some = IntStream.range(0, 45).toArray();
        Likelihood likelihood = new Likelihood(Matrices.pick(X, some), Vectors.pick(Y, some));
        Covariance at = Covariance.initial(4);
        QuasiNewton.Slope slope = likelihood.at(at);
        for (int i = 0; i < at.logs().length; i++) {
            double[] moved = at.logs().clone();
            moved[i] += 1e-6;
            assertThat(slope.gradient()[i])
                    .isCloseTo((likelihood.at(new Covariance(moved)).value() - slope.value()) / 1e-6, within(1e-3));
        }
    }

    @Test
    void krigingByIterationSmoothsALargeNoisyTable() {
        SplittableRandom random = new SplittableRandom(1);
        double[][] rows = Analytic.TILTED_BELL.draw(Kriging.DIRECT + 1, 1);
        double[] y = Arrays.stream(rows)
                .mapToDouble(x -> Math.sin(6 * x[0]) + x[1] + 0.2 * random.nextGaussian())
                .toArray();
        Kriging kriging = new Kriging(Samples.columns(rows), y, Monitor.NONE);
        assertThat(kriging.solve(kriging.tune(100, 4)).value(0.3, -0.4)).isCloseTo(Math.sin(1.8) - 0.4, within(0.08));
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }
}
