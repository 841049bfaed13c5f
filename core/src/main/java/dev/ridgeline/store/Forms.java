package dev.ridgeline.store;

import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.RadialNetwork;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns each form of approximant into a {@link Json} tree, and back. */
final class Forms {
    private Forms() {}

    static Map<String, Object> write(Approximant form) {
        if (form instanceof Transformed transformed) {
            return writeTransformed(transformed);
        }
        if (form instanceof Sum sum) {
            List<?> members = sum.members().stream().map(Forms::write).toList();
            return Json.object("type", "sum", "weights", finite(sum.weights()), "members", members);
        }
        if (form instanceof Network network) {
            return writeNetwork(network);
        }
        if (form instanceof RadialNetwork radial) {
            return writeRadial(radial);
        }
        if (form instanceof ChebyshevSeries series) {
            return writeSeries(series);
        }
        if (form instanceof Chebyshev curve) {
            List<?> pieces = IntStream.range(0, curve.pieces())
                    .mapToObj(curve::coefficients)
                    .toList();
            return Json.object("type", "pieces", "breaks", curve.breaks(), "coefficients", pieces);
        }
        throw new IllegalArgumentException("a model file cannot hold the form '" + form.summary() + "'");
    }

    static Approximant read(Field form) {
        Field type = form.get("type");
        return form.build(() -> switch (type.text()) {
            case "transformed" -> readTransformed(form);
            case "sum" ->
                new Sum(
                        form.get("members").list(Forms::read),
                        form.get("weights").numbers());
            case "network" -> readNetwork(form);
            case "radial" -> readRadial(form);
            case "series" -> readSeries(form);
            case "pieces" ->
                Chebyshev.ofPieces(
                        form.get("breaks").numbers(), form.get("coefficients").matrix());
            default -> throw type.fault("is '" + type.text() + "', which is not a form that this version knows");
        });
    }

    private static Map<String, Object> writeTransformed(Transformed form) {
        List<?> features = form.features().stream()
                .map(feature -> Json.object(
                        "input", feature.input(),
                        "kind", Words.of(feature.kind()),
                        "origin", finite(feature.origin()),
                        "centre", finite(feature.centre()),
                        "factor", finite(feature.factor())))
                .toList();
        return Json.object(
                "type", "transformed",
                "inputs", form.inputs(),
                "features", features,
                "offset", finite(form.offset()),
                "scale", finite(form.scale()),
                "logarithmic", form.logarithmic(),
                "inner", write(form.inner()));
    }

    private static Transformed readTransformed(Field form) {
        return new Transformed(
                form.get("inputs").count(),
                form.get("features")
                        .list(feature -> new Feature(
                                feature.get("input").count(),
                                feature.get("kind").word(Feature.Kind.class),
                                feature.get("origin").number(),
                                feature.get("centre").number(),
                                feature.get("factor").number())),
                read(form.get("inner")),
                form.get("offset").number(),
                form.get("scale").number(),
                form.get("logarithmic").flag());
    }

    private static Map<String, Object> writeNetwork(Network network) {
        requireOneOutput(network);
        List<?> layers = network.layers().stream()
                .map(layer -> Json.object("weights", finite(layer.weights()), "biases", finite(layer.biases())))
                .toList();
        return Json.object("type", "network", "activation", Words.of(network.activation()), "layers", layers);
    }

    private static Network readNetwork(Field form) {
        List<Layer> layers = form.get("layers")
                .list(layer -> layer.build(() -> new Layer(
                        layer.get("weights").matrix(), layer.get("biases").numbers())));
        return requireOneOutput(new Network(layers, form.get("activation").word(Activation.class)));
    }

    private static Network requireOneOutput(Network network) {
        if (network.outputs() != 1) {
            throw new IllegalArgumentException("a model's network needs one output, not " + network.outputs());
        }
        return network;
    }

    private static Map<String, Object> writeRadial(RadialNetwork radial) {
        return Json.object(
                "type", "radial",
                "roughness", finite(radial.roughness()),
                "bias", finite(radial.bias()),
                "weights", finite(radial.weights()),
                "centres", finite(radial.centres()));
    }

    private static RadialNetwork readRadial(Field form) {
        return new RadialNetwork(
                form.get("centres").matrix(),
                form.get("weights").numbers(),
                form.get("bias").number(),
                form.get("roughness").number());
    }

    /** A series that has every term of a grid, in order, gives the grid's shape instead of each term's degrees. */
    private static Map<String, Object> writeSeries(ChebyshevSeries series) {
        int[] shape = Arrays.stream(series.highestDegrees()).map(n -> n + 1).toArray();
        int[][] degrees = IntStream.range(0, series.parameters())
                .mapToObj(series::degrees)
                .toArray(int[][]::new);
        requireSeriesWithinLimits(degrees);
        boolean dense = terms(shape) == degrees.length && Arrays.deepEquals(degrees, grid(shape));
        Map<String, Object> tree =
                Json.object("type", "series", "lower", finite(series.lower()), "upper", finite(series.upper()));
        tree.put(dense ? "shape" : "degrees", dense ? shape : Arrays.asList(degrees));
        tree.put("coefficients", finite(series.coefficients()));
        return tree;
    }

    private static ChebyshevSeries readSeries(Field form) {
        double[] coefficients = form.get("coefficients").numbers();
        int[][] degrees;
        if (form.has("shape")) {
            int[] shape = form.get("shape").counts();
            if (terms(shape) != coefficients.length) {
                throw form.get("shape").fault("does not match " + Words.count(coefficients.length, "coefficient"));
            }
            ModelFile.requireNumbers((long) coefficients.length * shape.length);
            degrees = grid(shape);
        } else {
            degrees = form.get("degrees").list(Field::counts).toArray(int[][]::new);
        }
        requireSeriesWithinLimits(degrees);
        return new ChebyshevSeries(
                form.get("lower").numbers(), form.get("upper").numbers(), degrees, coefficients);
    }

    /** Evaluation holds a row of numbers per degree, and recurses once per factor of a term. */
    private static void requireSeriesWithinLimits(int[][] degrees) {
        int[] highest = new int
                [Arrays.stream(degrees).mapToInt(term -> term.length).max().orElse(0)];
        ModelFile.requireNumbers((long) degrees.length * highest.length);
        for (int[] term : degrees) {
            int factors = 0;
            for (int i = 0; i < term.length; i++) {
                highest[i] = Math.max(highest[i], term[i]);
                factors += Integer.signum(term[i]);
            }
            ModelFile.requireAtMost(factors, ModelFile.MOST_FACTORS, "factors in one term");
        }
        ModelFile.requireAtMost(
                Arrays.stream(highest).asLongStream().sum(), ModelFile.MOST_DEGREE, "degrees, over all its inputs");
    }

    private static double terms(int[] shape) {
        return Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
    }

    /** Every term of a grid, with the last input's degree changing fastest. */
    private static int[][] grid(int[] shape) {
        int[][] degrees = new int[(int) terms(shape)][shape.length];
        for (int t = 0; t < degrees.length; t++) {
            for (int i = shape.length - 1, rest = t; i >= 0; rest /= shape[i--]) {
                degrees[t][i] = rest % shape[i];
            }
        }
        return degrees;
    }

    private static double finite(double number) {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("a model that has " + number + " among its parameters cannot be saved");
        }
        return number;
    }

    private static double[] finite(double[] numbers) {
        for (double number : numbers) {
            finite(number);
        }
        return numbers;
    }

    private static List<double[]> finite(double[][] rows) {
        return Arrays.stream(rows).map(Forms::finite).toList();
    }
}
