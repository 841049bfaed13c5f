package dev.ridgeline.spark;

import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.select.Tolerance;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Replaces the error that a fit stated from its sample by the error on the rest of the table. */
final class Restatement {
    /** An error this many times the sample's shows that the sample missed something. */
    private static final double SURPRISE = 10;

    private Restatement() {}

    /**
     * Restates one output, unless the other rows are fewer than those that its own statement rests on.
     *
     * @param others a sample of the other rows, for the interval
     * @param range the output's range over the whole table
     */
    static Output of(Model model, int index, Tally tally, List<double[]> others, double range, List<String> notes) {
        Output output = model.outputs().get(index);
        Accuracy own = output.accuracy();
        int d = model.domain().dimension();
        List<double[]> known =
                others.stream().filter(row -> !Double.isNaN(row[d + index])).toList();
        Evidence evidence = output.evidence().noting(notes);
        if (tally.rows() < own.points() || known.size() < Math.min(own.points(), Evidence.MOST_POINTS)) {
            return new Output(output.name(), output.form(), output.method(), output.verdict(), own, evidence);
        }
        double[][] x = known.stream().map(row -> Arrays.copyOf(row, d)).toArray(double[][]::new);
        double[] actual = known.stream().mapToDouble(row -> row[d + index]).toArray();
        double[] predicted = output.form().values(x);
        Accuracy accuracy = new Accuracy(
                tally.rmse(),
                tally.largest(),
                band(model, own.band(), x, actual, predicted),
                Accuracy.Basis.HELD_OUT,
                (int) Math.min(Integer.MAX_VALUE, tally.rows()),
                own.spread(),
                range,
                Math.min(own.noise(), tally.rmse()));
        return new Output(
                output.name(),
                output.form(),
                output.method(),
                verdict(output, accuracy, model.provenance().options()),
                accuracy,
                evidence.remeasured(actual, predicted));
    }

    private static Band band(Model model, Band own, double[][] x, double[] actual, double[] predicted) {
        double[] distances = model.coverage().distances(x);
        double[] residuals = IntStream.range(0, x.length)
                .mapToDouble(j -> own.logarithmic() ? Math.log(predicted[j] / actual[j]) : predicted[j] - actual[j])
                .toArray();
        return Band.calibrate(residuals, distances, own.logarithmic(), own.ceiling());
    }

    private static Verdict verdict(Output output, Accuracy accuracy, Map<String, String> options) {
        Optional<Tolerance> tolerance = Stream.of("tolerance", "absolute-tolerance")
                .filter(options::containsKey)
                .map(name -> new Tolerance(Double.parseDouble(options.get(name)), name.equals("tolerance")))
                .findFirst();
        if (tolerance.isPresent() && output.verdict() != Verdict.DIVERGED) {
            return accuracy.maxError() <= tolerance.get().allowed(accuracy.range())
                    ? Verdict.CONVERGED
                    : Verdict.MISSED;
        }
        boolean surprised =
                accuracy.rmse() > SURPRISE * Math.max(output.accuracy().rmse(), Math.ulp(accuracy.range()));
        return surprised && !output.verdict().fallsShort() ? Verdict.BEST_EFFORT : output.verdict();
    }
}
