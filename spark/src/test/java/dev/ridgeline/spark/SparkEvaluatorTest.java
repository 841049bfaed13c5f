package dev.ridgeline.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Domain;
import dev.ridgeline.sampling.Evaluation;
import dev.ridgeline.sampling.Evaluations;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class SparkEvaluatorTest {
    private static final SparkSession SPARK = Sessions.local();
    private static final List<double[]> POINTS =
            IntStream.range(0, 40).mapToObj(i -> new double[] {i}).toList();

    private final List<Evaluation> results = new ArrayList<>();

    @Test
    void aFunctionOnSparkGivesTheModelAndTheRecordOfOneMachine() {
        Domain domain = Domain.cube(2, 0, 1);
        Evaluations here = new Evaluations();
        Evaluations there = new Evaluations();
        Surrogate local = Ridgeline.fitter().tolerance(1e-6).record(here).fit(x -> Math.exp(x[0] * x[1]), domain);
        Surrogate spread = Ridgeline.fitter()
                .tolerance(1e-6)
                .record(there)
                .fitBatches(SparkEvaluator.of(SPARK, x -> Math.exp(x[0] * x[1])), domain);
        assertThat(spread.model().provenance()).isEqualTo(local.model().provenance());
        assertThat(spread.predict(0.3, 0.7)).isEqualTo(local.predict(0.3, 0.7));
        assertThat(there.size()).isEqualTo(here.size());
    }

    @Test
    void eachPointIsRecordedOnceDespiteRetriesAndAFailedCallIsKept() {
        SparkEvaluator.of(SPARK, x -> {
                    if (x[0] % 3 == 1) {
                        Sessions.failFirstAttempt();
                    }
                    return Math.floorMod(100, (int) x[0]);
                })
                .evaluate(POINTS, results::add, () -> false);
        assertThat(results).map(result -> result.point()[0]).hasSize(40).doesNotHaveDuplicates();
        assertThat(results)
                .filteredOn(result -> !result.succeeded())
                .singleElement()
                .satisfies(result -> assertThat(result.failure()).contains("by zero"));
    }

    @Test
    void aJobThatFailsKeepsTheResultsThatArrived() {
        SparkEvaluator evaluator = SparkEvaluator.of(SPARK, x -> {
            if (x[0] == 39) {
                throw new AssertionError("the solver crashed");
            }
            return x[0];
        });
        assertThatThrownBy(() -> evaluator.evaluate(POINTS, results::add, () -> false))
                .hasMessageContaining("the solver crashed");
        assertThat(results).isNotEmpty();
    }

    @Test
    void stoppingLeavesOutTheTasksThatWouldTakeLong() {
        SparkEvaluator.of(SPARK, x -> {
                    while (x[0] > 4 && !TaskContext.get().isInterrupted()) {
                        LockSupport.parkNanos(1_000_000);
                    }
                    return x[0];
                })
                .evaluate(POINTS, results::add, () -> !results.isEmpty());
        assertThat(results).hasSizeBetween(1, 5);
    }
}
