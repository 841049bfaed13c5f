package dev.ridgeline.select;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.Trainer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How a table of one output is put to a learner: which columns are logged, how categories are marked, and how each is
 * scaled. Constant inputs are left out.
 */
record Coding(int inputs, List<Feature> features, double offset, double scale, boolean logarithmic) {
    /** Standardised columns with no logarithms. */
    static Coding plain(Samples samples) {
        return of(samples, Logs.NONE).standardised(samples);
    }

    /** Features that run from -1 to 1 over the box, and a standardised output. */
    static Coding of(Samples samples, Logs logs) {
        Domain box = samples.box();
        List<Feature> features = new ArrayList<>();
        for (int i = 0; i < box.dimension(); i++) {
            Input input = box.input(i);
            if (input.levels().size() > 2) {
                for (int level = 0; level < input.levels().size(); level++) {
                    features.add(Feature.spanning(i, Feature.Kind.INDICATOR, level, 0, 1));
                }
            } else if (!input.isConstant()) {
                Feature.Kind kind = input.isCategory()
                        ? Feature.Kind.INDICATOR
                        : logs.inputs().contains(i) ? Feature.Kind.LOG : Feature.Kind.LINEAR;
                double origin = kind == Feature.Kind.LOG ? Logs.origin(input) : 0;
                features.add(Feature.spanning(i, kind, origin, input.lower(), input.upper()));
            }
        }
        if (features.isEmpty()) {
            throw new IllegalArgumentException("every input is constant, so there is nothing to fit");
        }
        Moments output = Moments.of(new Coding(box.dimension(), features, 0, 1, logs.output()).y(samples));
        return new Coding(
                box.dimension(),
                features,
                output.mean(),
                output.deviation() > 0 ? output.deviation() : 1,
                logs.output());
    }

    /** This coding with each numeric feature at mean 0 and deviation 1 over the samples. */
    Coding standardised(Samples samples) {
        List<Feature> scaled = features.stream()
                .map(feature -> {
                    Moments moments = Moments.of(column(feature, samples));
                    return feature.kind() == Feature.Kind.INDICATOR || moments.deviation() == 0
                            ? feature
                            : new Feature(
                                    feature.input(),
                                    feature.kind(),
                                    feature.origin(),
                                    feature.centre() + moments.mean() / feature.factor(),
                                    feature.factor() / moments.deviation());
                })
                .toList();
        return new Coding(inputs, scaled, offset, scale, logarithmic);
    }

    /** The features of the samples, by column. */
    double[][] x(Samples samples) {
        return features.stream().map(feature -> column(feature, samples)).toArray(double[][]::new);
    }

    /** The coded output of the samples. */
    double[] y(Samples samples) {
        double[] y = samples.y()[0].clone();
        Arrays.setAll(y, row -> ((logarithmic ? Math.log(y[row]) : y[row]) - offset) / scale);
        return y;
    }

    /** A trainer of networks on the coded samples. */
    Trainer trainer(Samples samples, Monitor monitor) {
        return new Trainer(x(samples), new double[][] {y(samples)}, monitor);
    }

    /** A form that was fitted to coded samples, in the user's units. */
    Approximant wrap(Approximant inner) {
        return new Transformed(inputs, features, inner, offset, scale, logarithmic);
    }

    private static double[] column(Feature feature, Samples samples) {
        double[] column = samples.x()[feature.input()].clone();
        for (int row = 0; row < column.length; row++) {
            column[row] = feature.of(column[row]);
        }
        return column;
    }
}
