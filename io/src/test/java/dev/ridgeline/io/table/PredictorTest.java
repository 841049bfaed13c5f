package dev.ridgeline.io.table;

import static dev.ridgeline.io.table.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Outside;
import dev.ridgeline.Surrogate;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Transformed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PredictorTest {
    private static final Predictor QUADRATIC = new Predictor(Tables.quadratic());

    private record Written(List<String> lines, Predictor.Outcome outcome) {}

    private static Written predict(Predictor predictor, String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Table table = Tables.open(text)) {
            Predictor.Outcome outcome = predictor.write(table, out);
            return new Written(out.toString(StandardCharsets.UTF_8).lines().toList(), outcome);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Score score(Model model, String text, boolean dropMissing) throws IOException {
        try (Table table = Tables.open(text)) {
            return Score.of(model, table, dropMissing);
        }
    }

    /** y = ln a, stated from 1 to 2. */
    private static Model logarithm() {
        Approximant line = ChebyshevSeries.onCube(new int[][] {{1}}, new double[] {1});
        return Tables.model(
                Domain.of("a", 1, 2),
                new Transformed(1, List.of(new Feature(0, Feature.Kind.LOG, 0, 0, 1)), line, 0, 1, false));
    }

    @Test
    void givenColumnsComeFirstThenValuesThenDerivatives() {
        assertThat(predict(QUADRATIC.gradient(true).hessian(true), "id,B,a\n007,0.250,0.5\n").lines)
                .containsExactly(
                        "id,B,a,y_predicted,y_low,y_high,dy_da,dy_db,d2y_da_da,d2y_da_db,d2y_db_db",
                        "007,0.250,0.5,-0.375,-0.875,0.125,2.25,0.5,4.0,1.0,0.0");
    }

    @Test
    void textStaysTextAndDecimalCommasBecomePoints() {
        assertThat(predict(QUADRATIC, "=name;a;b;c\n=1+1;0,5;-1;1.000,5\nsay \"a, b\";0;0;2\n").lines)
                .containsExactly(
                        "'=name,a,b,c,y_predicted,y_low,y_high",
                        "'=1+1,0.5,-1.0,1000.5,-1.0,-1.5,-0.5",
                        "\"say \"\"a, b\"\"\",0,0,2,-1.0,-1.5,-0.5");
    }

    @Test
    void aRefusedRowKeepsItsPlace() {
        Written written = predict(QUADRATIC, "a,b\n0,0\n2,0\n0,NA\n1,1\n");
        assertThat(written.lines).endsWith("0,0,-1.0,-1.5,-0.5", "2,0,,,", "0,NA,,,", "1,1,2.0,1.5,2.5");
        assertThat(written.outcome)
                .isEqualTo(new Predictor.Outcome(
                        4, 1, 2, "row 3, column 'a': '2' is outside the domain, -1.0 to 1.0", List.of()));
    }

    @Test
    void extrapolatingAndClampingAreChoices() {
        assertThat(predict(QUADRATIC.outside(Outside.EXTRAPOLATE), "a,b\n2,0\n").lines)
                .endsWith("2,0,7.0,6.5,7.5");
        assertThat(predict(QUADRATIC.outside(Outside.CLAMP), "a,b\n2,0\n").lines)
                .endsWith("2,0,1.0,0.5,1.5");
    }

    @Test
    void noPolicyPredictsNaNOrAnUnseenLevel() {
        assertThat(predict(new Predictor(logarithm()).outside(Outside.EXTRAPOLATE), "a\n-1\n").lines)
                .endsWith("-1,,,");
        Domain domain = new Domain(List.of(Input.numeric("a", -1, 1), Input.category("metal", List.of("tin", "iron"))));
        Predictor predictor = new Predictor(
                Tables.model(domain, Tables.quadratic().outputs().get(0).form()));
        Written written = predict(predictor.outside(Outside.CLAMP).gradient(true), "a,metal\n1,iron\n1,gold\n");
        assertThat(written.lines)
                .containsExactly("a,metal,y_predicted,y_low,y_high,dy_da", "1,iron,2.0,1.5,2.5,5.0", "1,gold,,,,");
        assertThat(written.outcome.firstRefusal()).contains("'gold' is not one of the model's levels, 'tin', 'iron'");
    }

    @Test
    void aTableWithoutAHeaderIsTakenInTheModelsOrder() {
        assertThat(predict(QUADRATIC, "0.5 0.25\n").lines)
                .containsExactly("a,b,y_predicted,y_low,y_high", "0.5,0.25,-0.375,-0.875,0.125");
    }

    @Test
    void oneColumnOfDecimalCommasIsNotGuessed() {
        assertThatThrownBy(() -> predict(new Predictor(logarithm()), "a\n1,5\n1,25\n"))
                .hasMessageContaining("one number or two");
    }

    @Test
    void earlierPredictionsKeepANameOfTheirOwn() {
        assertThat(predict(QUADRATIC, "a,b,y_predicted\n0,0,3\n").lines)
                .startsWith("a,b,y_predicted_old,y_predicted,y_low,y_high");
    }

    @Test
    void aLongTableHasTheLibrarysBitsOnAnyNumberOfThreads() {
        String text = table("a,b", 40_000, i -> Math.sin(i) + "," + Math.cos(3.0 * i));
        List<String> lines = Parallel.withThreads(4, () -> predict(QUADRATIC, text).lines);
        assertThat(lines).isEqualTo(Parallel.withThreads(1, () -> predict(QUADRATIC, text).lines));
        Surrogate surrogate = Surrogate.of(Tables.quadratic());
        assertThat(lines.stream()
                        .skip(1)
                        .mapToDouble(line -> Double.parseDouble(line.split(",", -1)[2]))
                        .toArray())
                .isEqualTo(IntStream.range(0, 40_000)
                        .mapToDouble(i -> surrogate.value(Math.sin(i), Math.cos(3.0 * i)))
                        .toArray());
    }

    @Test
    void everyRowIsScoredAndThoseOutsideAreCounted() throws IOException {
        Score score = score(Tables.quadratic(), "a,b,y\n0,0,-1\n1,1,5\n2,0,3\n0,1,-1\n", false);
        assertThat(score.rows()).isEqualTo(4);
        assertThat(score.outside()).isEqualTo(1);
        Score.Errors errors = score.outputs().get(0);
        assertThat(errors.rmse()).isCloseTo(2.5, within(1e-15));
        assertThat(errors.maxError()).isEqualTo(4);
        assertThat(errors.worstRow()).isEqualTo(4);
        assertThat(errors.spread()).isCloseTo(Math.sqrt(6.75), within(1e-15));
        assertThat(errors.covered()).isEqualTo(0.5);
    }

    @Test
    void aScoreStaysFiniteAtAnyScaleAndWhereTheModelHasNoValue() throws IOException {
        assertThat(score(Tables.quadratic(), "a,b,y\n0,0,1e200\n", false)
                        .outputs()
                        .get(0)
                        .rmse())
                .isEqualTo(1e200);
        assertThat(score(logarithm(), "a,y\n-1,3\n", false).outputs().get(0).rmse())
                .isEqualTo(3);
    }

    @Test
    void aScoreLeavesRowsOutOnlyWhenAsked() throws IOException {
        String text = "a,b,y\n0,0,-1\n1,1,\n";
        assertThatThrownBy(() -> score(Tables.quadratic(), text, false))
                .hasMessageContainingAll("row 3, column 'y'", "--drop-missing");
        assertThat(score(Tables.quadratic(), text, true).rows()).isEqualTo(1);
    }

    @Test
    void withoutAHeaderADroppedCounterIsNotMistakenForAnInput() {
        Predictor predictor = new Predictor(Tables.model(
                Domain.of("x2", -1, 1).and("x3", -1, 1),
                Tables.quadratic().outputs().get(0).form()));
        assertThat(predict(predictor, "1 0.5 0.25 9\n").lines).endsWith("1,0.5,0.25,9,-0.375,-0.875,0.125");
        assertThatThrownBy(() -> predict(predictor, "1 0.5 0.25\n")).hasMessageContaining("add a header row");
    }
}
