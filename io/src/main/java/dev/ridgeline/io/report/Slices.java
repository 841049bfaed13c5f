package dev.ridgeline.io.report;

import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Prediction;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Charts of one output along each input, through a point. */
final class Slices {
    /** Points that all of an output's slices share, so that a model of one input shows fine detail. */
    private static final int POINTS = 2400;

    private static final int FEWEST_POINTS = 80;

    /** Levels of a category that are drawn. */
    private static final int MOST_LEVELS = 40;

    private final Surrogate surrogate;
    private final Domain box;
    private final String name;
    private final double[] centre;

    Slices(Model model, Output output, double[] centre) {
        this.surrogate = Surrogate.of(model).output(output.name());
        this.box = model.box();
        this.name = output.name();
        this.centre = centre;
    }

    /** The curves share their vertical scale, so that an input that does little looks flat. */
    List<Chart> along(List<Integer> inputs) {
        int intervals = Math.max(FEWEST_POINTS, POINTS / (inputs.size() * inputs.size()));
        DoubleSummaryStatistics range = inputs.stream()
                .filter(i -> !box.input(i).isCategory())
                .flatMap(i -> predictions(i, places(box.input(i), intervals)).stream())
                .flatMapToDouble(prediction -> DoubleStream.of(prediction.low(), prediction.high()))
                .summaryStatistics();
        return inputs.stream()
                .map(i -> box.input(i).isCategory()
                        ? levels(i)
                        : curve(i, intervals).reaching(range.getMin()).reaching(range.getMax()))
                .toList();
    }

    private static double[] places(Input input, int intervals) {
        return IntStream.rangeClosed(0, intervals)
                .mapToDouble(k -> Math.min(input.upper(), input.lower() + input.width() / intervals * k))
                .toArray();
    }

    private Plot curve(int i, int intervals) {
        Input input = box.input(i);
        double[] x = places(input, intervals);
        List<Prediction> predictions = predictions(i, x);
        return new Plot("Along " + input.name(), Axis.linear(input.name()), Axis.linear(name))
                .band(name, x, column(predictions, Prediction::low), column(predictions, Prediction::high))
                .line(name, x, column(predictions, Prediction::value));
    }

    private Chart levels(int i) {
        Input input = box.input(i);
        List<String> levels = input.levels().stream().limit(MOST_LEVELS).toList();
        double[] x = IntStream.range(0, levels.size()).asDoubleStream().toArray();
        String part = levels.size() < input.levels().size() ? ", first " + MOST_LEVELS + " levels" : "";
        return new Bars("By " + input.name() + part, levels, Axis.linear(name))
                .add(name, column(predictions(i, x), Prediction::value));
    }

    private List<Prediction> predictions(int input, double[] values) {
        double[][] rows = new double[values.length][];
        for (int k = 0; k < rows.length; k++) {
            rows[k] = centre.clone();
            rows[k][input] = values[k];
        }
        return surrogate.predictions(rows);
    }

    private static double[] column(List<Prediction> predictions, ToDoubleFunction<Prediction> part) {
        return predictions.stream().mapToDouble(part).toArray();
    }
}
