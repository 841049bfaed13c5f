package dev.ridgeline;

import dev.ridgeline.analysis.Inspection;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Blocks;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Prediction;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.model.Words;
import dev.ridgeline.store.ModelFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A fast replacement for a function, with its error. It is immutable and safe to share between threads.
 *
 * <p>Methods that give one number per point need one output; choose among several with {@link #output(String)}.
 */
public final class Surrogate {
    private final Model model;
    private final Outside outside;

    private Surrogate(Model model, Outside outside) {
        this.model = model;
        this.outside = outside;
    }

    /** The surrogate that answers from this model. */
    public static Surrogate of(Model model) {
        return new Surrogate(model, Outside.REFUSE);
    }

    /** Reads a model file. One that is cut short, altered or of a newer format is refused, with the reason. */
    public static Surrogate load(Path file) throws IOException {
        return of(ModelFile.read(file));
    }

    /** Reads a model file from the rest of a stream, which stays open. */
    public static Surrogate load(InputStream in) throws IOException {
        return of(ModelFile.read(in));
    }

    /** Writes the model file, whole or not at all. The way to treat points outside the domain is not part of it. */
    public void save(Path file) throws IOException {
        ModelFile.write(model, file);
    }

    /** Writes the model file to a stream, which stays open. */
    public void save(OutputStream out) throws IOException {
        ModelFile.write(model, out);
    }

    /** Everything that the model file holds. */
    public Model model() {
        return model;
    }

    /** Where this surrogate answers. */
    public Domain domain() {
        return model.domain();
    }

    public List<String> outputNames() {
        return model.outputs().stream().map(Output::name).toList();
    }

    /** The surrogate for one of the outputs. */
    public Surrogate output(String name) {
        int index = outputNames().indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("there is no output '" + name + "'; the outputs are " + outputNames());
        }
        List<Output> one = List.of(model.outputs().get(index));
        return new Surrogate(new Model(domain(), model.box(), one, model.coverage(), model.provenance()), outside);
    }

    /** This surrogate with another way to treat points outside the domain. */
    public Surrogate outside(Outside policy) {
        return new Surrogate(model, policy);
    }

    /** The error, measured on points that the fit did not see. */
    public Accuracy accuracy() {
        return only().accuracy();
    }

    /** The worst verdict among the outputs. */
    public Verdict verdict() {
        return model.verdict();
    }

    /**
     * This surrogate, if it is what was asked.
     *
     * @throws ShortfallException if its verdict falls short
     */
    public Surrogate orThrow() {
        if (verdict().fallsShort()) {
            throw new ShortfallException(this);
        }
        return this;
    }

    /** The value at a point. Given an array, it allocates nothing once warm. */
    public double value(double... x) {
        return only().form().at(admit(x));
    }

    /** Every output's value at a point. */
    public double[] outputs(double... x) {
        double[] point = admit(x);
        return model.outputs().stream()
                .mapToDouble(output -> output.form().at(point))
                .toArray();
    }

    /** The value for each row, on all threads. */
    public double[] values(double[][] rows) {
        return only().form().values(admit(rows));
    }

    /** The gradient at a point, in the user's units; 0 for a category. */
    public double[] gradient(double... x) {
        return only().form().gradient(admit(x));
    }

    /** The gradient for each row, on all threads. */
    public double[][] gradients(double[][] rows) {
        return only().form().gradients(admit(rows));
    }

    /** The matrix of second derivatives at a point, in the user's units. */
    public double[][] hessian(double... x) {
        return only().form().jet(admit(x)).hessian();
    }

    /** The value at a point, with its prediction interval. */
    public Prediction predict(double... x) {
        return predictions(new double[][] {x}).get(0);
    }

    /** The value and prediction interval for each row, on all threads. */
    public List<Prediction> predictions(double[][] rows) {
        Output output = only();
        Prediction[] predictions = new Prediction[rows.length];
        Blocks.ofRows(admit(rows), domain().dimension(), (x, from, count, scratch) -> {
            double[] values = scratch.vector(Approximant.BLOCK);
            double[] distances = scratch.vector(Approximant.BLOCK);
            output.form().evaluate(x, count, values);
            model.coverage().distances(x, count, distances);
            for (int j = 0; j < count; j++) {
                predictions[from + j] = output.accuracy().band().around(values[j], distances[j]);
            }
        });
        return Arrays.asList(predictions);
    }

    /** Each output's integral, mean, extremes and sensitivities, and the directions in which it varies. */
    public Inspection inspect() {
        return Inspection.of(model);
    }

    /** One line for a log: the inputs, and each output's form and error. */
    @Override
    public String toString() {
        return model.outputs().stream()
                .map(output -> output.name() + " by " + output.form().summary() + ", with RMSE "
                        + Words.of(output.accuracy().rmse()))
                .collect(Collectors.joining("; ", "Surrogate of " + domain().names() + ": ", ""));
    }

    private Output only() {
        if (model.outputs().size() > 1) {
            throw new IllegalStateException(
                    "this surrogate has the outputs " + outputNames() + "; choose one with output(name)");
        }
        return model.outputs().get(0);
    }

    private double[][] admit(double[][] rows) {
        double[][] admitted = outside == Outside.CLAMP ? new double[rows.length][] : rows;
        Parallel.forRanges(rows.length, 64 * Approximant.BLOCK, (from, to) -> {
            for (int row = from; row < to; row++) {
                try {
                    double[] point = admit(rows[row]);
                    if (outside == Outside.CLAMP) {
                        admitted[row] = point;
                    }
                } catch (IllegalArgumentException e) {
                    throw rows.length == 1
                            ? e
                            : new IllegalArgumentException("row " + (row + 1) + ": " + e.getMessage(), e);
                }
            }
        });
        return admitted;
    }

    /** The point at which to evaluate. No policy admits a NaN, or a level that does not exist. */
    private double[] admit(double[] x) {
        if (domain().contains(x)) {
            return x;
        }
        double[] point = x.clone();
        for (int i = 0; i < x.length; i++) {
            Input input = domain().input(i);
            if (!input.contains(x[i]) && (outside == Outside.REFUSE || input.isCategory() || !Double.isFinite(x[i]))) {
                throw new IllegalArgumentException(input.refusal(x[i]));
            }
            if (outside == Outside.CLAMP) {
                point[i] = Math.max(input.lower(), Math.min(input.upper(), x[i]));
            }
        }
        return point;
    }
}
