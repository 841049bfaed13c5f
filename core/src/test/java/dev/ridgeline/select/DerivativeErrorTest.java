package dev.ridgeline.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.sampling.Design;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DerivativeErrorTest {
    private static final Domain BOX = Domain.of("x", 0, 40).and("y", -0.1, 0.1);

    /** The wave's frequency along each input. */
    private static final double[] OMEGA = {0.2, 15};

    private static double phase(double[] x) {
        return OMEGA[0] * x[0] + OMEGA[1] * x[1];
    }

    private static double wave(double[] x) {
        return Math.sin(phase(x));
    }

    private static double overstatement(double stated, Surrogate model, ToDoubleFunction<double[]> error) {
        double[][] points = Design.SOBOL.points(model.domain(), 2048, 3);
        return stated / Vectors.rms(Arrays.stream(points).mapToDouble(error).toArray());
    }

    /** A derivative's estimate is scaled from that of the values, so it is judged against how cautious that one is. */
    private static void assertNear(double stated, Surrogate model, ToDoubleFunction<double[]> error) {
        double caution = overstatement(model.accuracy().rmse(), model, x -> model.value(x) - wave(x));
        assertThat(overstatement(stated, model, error) / caution).isBetween(0.2, 5.0);
    }

    private static Evidence evidence(Surrogate model) {
        return model.model().outputs().get(0).evidence();
    }

    private static void assertStatesItsErrors(Surrogate model, int varying) {
        for (int pair = 0; pair < varying * varying; pair++) {
            int i = pair / varying;
            int j = pair % varying;
            assertNear(
                    evidence(model).gradientError()[i],
                    model,
                    x -> model.gradient(x)[i] - OMEGA[i] * Math.cos(phase(x)));
            assertNear(
                    evidence(model).hessianError()[i][j],
                    model,
                    x -> model.hessian(x)[i][j] + OMEGA[i] * OMEGA[j] * wave(x));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1e-9, 1e-15})
    void aSeriesOfAFunctionStatesTheErrorsOfItsDerivatives(double tolerance) {
        for (Domain domain : new Domain[] {Domain.of("x", 0, 40).and("y", 0.1, 0.1), BOX}) {
            Surrogate model = Ridgeline.fitter().tolerance(tolerance).fit(DerivativeErrorTest::wave, domain);
            assertStatesItsErrors(model, domain.input(1).isConstant() ? 1 : 2);
        }
    }

    @Test
    void soDoesASeriesOfAGridTable() {
        double[][] rows = new ChebyshevGrid(BOX, 14, 10).points();
        double[] values =
                Arrays.stream(rows).mapToDouble(DerivativeErrorTest::wave).toArray();
        assertStatesItsErrors(Ridgeline.fit(rows, values), 2);
    }

    @Test
    void aKinkDoesNotSwampTheEstimate() {
        Surrogate model = Ridgeline.fitter().tolerance(1e-8).fit(x -> Math.abs(Math.sin(x)), 1, 5);
        ToDoubleFunction<double[]> error = x -> model.gradient(x)[0] - Math.signum(Math.sin(x[0])) * Math.cos(x[0]);
        assertThat(overstatement(evidence(model).gradientError()[0], model, error))
                .isBetween(0.2, 5.0);
    }
}
