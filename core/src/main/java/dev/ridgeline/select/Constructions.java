package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.Trainer;
import dev.ridgeline.theory.Maurey;
import dev.ridgeline.theory.PlainNetwork;
import dev.ridgeline.theory.Region;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Turns the theory's constructions into models, with errors that are measured on fresh points. */
public final class Constructions {
    /** Points behind an error statement, and the fewest on which a shrunken network is polished. */
    private static final int POINTS = 4000;

    private static final int POINTS_PER_WEIGHT = 8;
    private static final int POLISH_STEPS = 100;

    private Constructions() {}

    /** The error of a form at fresh uniform points of a region. */
    public static Accuracy accuracy(Approximant form, ToDoubleFunction<double[]> truth, Region region, long seed) {
        double[][] points = region.draw(POINTS, new SplittableRandom(seed).split());
        double[] actual = Arrays.stream(points).mapToDouble(truth).toArray();
        double[] residuals = Vectors.differences(form.values(points), actual);
        Moments output = Moments.of(actual);
        return new Accuracy(
                Vectors.rms(residuals),
                Vectors.largest(residuals),
                Band.calibrate(residuals, new double[POINTS], false, 2 * output.deviation()),
                Accuracy.Basis.FRESH_POINTS,
                POINTS,
                output.deviation(),
                output.range(),
                0);
    }

    /** A network that was built without training, as a model of the function {@code f} on a box. */
    public static Model model(Network network, ToDoubleFunction<double[]> truth, Domain box, long seed) {
        Output output = new Output(
                Stream.iterate("f", name -> name + "_")
                        .filter(name -> !box.names().contains(name))
                        .findFirst()
                        .orElseThrow(),
                network,
                Method.NETWORK.toString(),
                Verdict.BEST_EFFORT,
                accuracy(network, truth, new Region.Box(box), seed),
                Evidence.of("It was constructed from the function's spectrum, with no training.", List.of()));
        Map<String, String> options = Map.of("width", Integer.toString(network.widths()[0]));
        return new Model(
                box,
                box,
                List.of(output),
                Coverage.everywhere(box),
                new Provenance(Provenance.VERSION, options, seed, POINTS, ""));
    }

    /**
     * The model with each output's last hidden layer cut to at most this width by {@link Maurey} subsampling. The data
     * are not at hand, so the stated error is the wide model's plus the measured distance from it.
     *
     * @param polish whether Levenberg-Marquardt then trains the narrow network on the wide model's values
     */
    public static Model shrink(Model wide, int width, boolean polish, long seed) {
        List<Output> outputs = wide.outputs().stream()
                .map(output -> restated(wide, output, narrowed(wide, output.form(), width, polish, seed), seed))
                .toList();
        Provenance before = wide.provenance();
        Map<String, String> options = new TreeMap<>(before.options());
        options.put(polish ? "shrunk-and-polished" : "shrunk", "width " + width + ", seed " + seed);
        return new Model(
                wide.domain(),
                wide.box(),
                outputs,
                wide.coverage(),
                new Provenance(Provenance.VERSION, options, before.seed(), before.evaluations(), before.digest()));
    }

    private static Approximant narrowed(Model wide, Approximant form, int width, boolean polish, long seed) {
        PlainNetwork plain = PlainNetwork.of(form);
        if (!polish) {
            return plain.with(Maurey.subsample(plain.network(), width, seed)).form();
        }
        Network start = Maurey.fill(plain.network(), width, seed);
        int count = Math.max(POINTS, POINTS_PER_WEIGHT * Math.min(start.parameters(), Trainer.MOST_LM_PARAMETERS));
        double[][] rows = Stream.concat(
                        Arrays.stream(new Region.Box(wide.domain()).draw(count, new SplittableRandom(seed))),
                        Arrays.stream(wide.coverage().anchors()))
                .toArray(double[][]::new);
        Samples taught = Samples.of(rows, form.values(rows));
        Coding coding = new Coding(plain.inputs(), plain.features(), 0, 1, plain.logarithmic());
        double[][] x = coding.x(taught);
        double[] y = plain.bypass()
                .map(line -> Vectors.differences(coding.y(taught), line.valuesOfColumns(x)))
                .orElseGet(() -> coding.y(taught));
        Moments moments = Moments.of(y);
        double scale = moments.deviation() > 0 ? moments.deviation() : 1;
        Arrays.setAll(y, row -> (y[row] - moments.mean()) / scale);
        Network polished = new Trainer(x, new double[][] {y}, Monitor.NONE)
                .levenbergMarquardt(PlainNetwork.rescaled(start, -moments.mean() / scale, 1 / scale), POLISH_STEPS)
                .network();
        return plain.with(PlainNetwork.rescaled(polished, moments.mean(), scale))
                .form();
    }

    private static Output restated(Model wide, Output output, Approximant narrow, long seed) {
        Accuracy before = output.accuracy();
        Accuracy gap = accuracy(narrow, output.form()::at, new Region.Box(wide.box()), seed);
        // A table's rows may fill only a corner of their box, where the distance can be larger.
        double[][] anchors = wide.coverage().anchors();
        double[] atRows =
                Vectors.differences(narrow.values(anchors), output.form().values(anchors));
        double rmse = Math.max(gap.rmse(), Vectors.rms(atRows));
        Band band = before.band();
        double more = Math.max(gap.band().halfWidth(), 2 * Vectors.rms(atRows));
        Accuracy accuracy = new Accuracy(
                before.rmse() + rmse,
                before.maxError() + Math.max(gap.maxError(), Vectors.largest(atRows)),
                band.logarithmic()
                        ? Band.constant(band.level(), before.maxError() + more)
                        : new Band(band.level(), band.halfWidth() + more, false, band.reach(), band.ceiling() + more),
                Accuracy.Basis.FRESH_POINTS,
                POINTS,
                before.spread(),
                before.range(),
                before.noise());
        Evidence evidence = Evidence.of(
                "It was subsampled from a wider model: " + output.form().summary() + ".",
                List.of("The stated RMSE adds that model's, " + Words.of(before.rmse()) + ", and the distance from it, "
                        + Words.of(rmse) + "."));
        return new Output(output.name(), narrow, Method.NETWORK.toString(), Verdict.BEST_EFFORT, accuracy, evidence);
    }
}
