package dev.ridgeline.model;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import java.util.ArrayList;
import java.util.List;

/**
 * A form with its scaling, logarithms and category coding. The inner form sees the features, and its value v becomes
 * {@code offset + scale * v}, or the exponential of that if the output is logarithmic.
 */
public record Transformed(
        int inputs, List<Feature> features, Approximant inner, double offset, double scale, boolean logarithmic)
        implements Approximant {
    public Transformed {
        features = List.copyOf(features);
        if (features.size() != inner.inputs()) {
            throw new IllegalArgumentException(
                    "there are " + features.size() + " features for a form of " + inner.inputs() + " inputs");
        }
        for (Feature feature : features) {
            if (feature.input() < 0 || feature.input() >= inputs) {
                throw new IllegalArgumentException("a feature reads input " + feature.input() + " of " + inputs);
            }
        }
    }

    @Override
    public int parameters() {
        return inner.parameters();
    }

    @Override
    public String summary() {
        boolean logs = logarithmic || features.stream().anyMatch(feature -> feature.kind() == Feature.Kind.LOG);
        return inner.summary() + (logs ? " on logarithms" : "");
    }

    @Override
    public double at(double[] x) {
        try (Scratch scratch = Scratch.open()) {
            return output(inner.at(encode(x, scratch.vector(features.size()))));
        }
    }

    @Override
    public void evaluate(double[][] x, int count, double[] values) {
        try (Scratch scratch = Scratch.open()) {
            inner.evaluate(encode(x, count, scratch), count, values);
            for (int j = 0; j < count; j++) {
                values[j] = output(values[j]);
            }
        }
    }

    @Override
    public void differentiate(double[][] x, int count, double[] values, double[][] gradients) {
        try (Scratch scratch = Scratch.open()) {
            double[][] slopes = scratch.block(features.size());
            inner.differentiate(encode(x, count, scratch), count, values, slopes);
            for (int j = 0; j < count; j++) {
                values[j] = output(values[j]);
            }
            Matrices.clear(gradients, inputs, count);
            for (int f = 0; f < features.size(); f++) {
                Feature feature = features.get(f);
                double[] column = x[feature.input()];
                double[] gradient = gradients[feature.input()];
                for (int j = 0; j < count; j++) {
                    gradient[j] += slopes[f][j] * feature.slope(column[j]) * outputSlope(values[j]);
                }
            }
        }
    }

    @Override
    public Jet jet(double[] x) {
        Jet coded = inner.jet(encode(x, new double[features.size()]));
        Jet jet = Jet.constant(coded.value(), inputs);
        for (int f = 0; f < features.size(); f++) {
            int i = features.get(f).input();
            double slope = features.get(f).slope(x[i]);
            jet.gradient()[i] += coded.gradient()[f] * slope;
            jet.hessian()[i][i] += coded.gradient()[f] * features.get(f).curvature(x[i]);
            for (int g = 0; g < features.size(); g++) {
                int k = features.get(g).input();
                jet.hessian()[i][k] +=
                        coded.hessian()[f][g] * (slope * features.get(g).slope(x[k]));
            }
        }
        double value = output(coded.value());
        return jet.through(value, outputSlope(value), logarithmic ? scale * scale * value : 0);
    }

    @Override
    public Node describe(Node x) {
        List<Node> parts = new ArrayList<>();
        for (int from = 0, to = 0; from < features.size(); from = to) {
            while (to < features.size()
                    && features.get(to).kind() == features.get(from).kind()) {
                to++;
            }
            parts.add(describeAlike(x, features.subList(from, to)));
        }
        Node coded = new Node.Rescale(
                parts.size() == 1 ? parts.get(0) : new Node.Concat(parts),
                features.stream().mapToDouble(Feature::centre).toArray(),
                features.stream().mapToDouble(Feature::factor).toArray());
        Node value = inner.describe(coded).weigh(new double[] {scale}, offset);
        return logarithmic ? value.apply(Node.Unary.EXP) : value;
    }

    private static Node describeAlike(Node x, List<Feature> alike) {
        Node picked = new Node.Gather(x, alike.stream().mapToInt(Feature::input).toArray());
        Node shifted = new Node.Rescale(
                picked,
                alike.stream().mapToDouble(Feature::origin).toArray(),
                alike.stream().mapToDouble(feature -> 1).toArray());
        return switch (alike.get(0).kind()) {
            case LINEAR -> picked;
            case LOG -> shifted.apply(Node.Unary.LOG);
            case INDICATOR -> shifted.apply(Node.Unary.IS_ZERO);
        };
    }

    private double[] encode(double[] x, double[] coded) {
        for (int f = 0; f < features.size(); f++) {
            coded[f] = features.get(f).of(x[features.get(f).input()]);
        }
        return coded;
    }

    private double[][] encode(double[][] x, int count, Scratch scratch) {
        double[][] coded = scratch.block(features.size());
        for (int f = 0; f < features.size(); f++) {
            Feature feature = features.get(f);
            double[] from = x[feature.input()];
            double[] to = coded[f];
            for (int j = 0; j < count; j++) {
                to[j] = feature.of(from[j]);
            }
        }
        return coded;
    }

    private double output(double v) {
        return logarithmic ? Math.exp(offset + scale * v) : offset + scale * v;
    }

    private double outputSlope(double output) {
        return logarithmic ? scale * output : scale;
    }
}
