package dev.ridgeline.io.export;

import dev.ridgeline.Surrogate;
import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.RadialNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Models that between them use every form and every operation of a description. */
final class Specimens {
    /** Names that would end a comment, a string or a line, or that look like code. */
    static final List<String> HOSTILE =
            List.of("</script>", "*/ class", "a\"b\\", "=1+1 $name$", "温度", "\\u000a\n??/ \"\"\" 😀");

    static final Domain DOMAIN = new Domain(List.of(
            Input.numeric(HOSTILE.get(0), 0.5, 4),
            Input.numeric(HOSTILE.get(1), -1, 1),
            Input.numeric(HOSTILE.get(2), 1e-9, 2e-9),
            Input.category(HOSTILE.get(3), HOSTILE),
            Input.numeric(HOSTILE.get(4), -300, 500),
            Input.numeric(HOSTILE.get(5), 14.62, 14.62)));

    private static final List<Feature> FEATURES = List.of(
            Feature.spanning(0, Feature.Kind.LOG, 0.1, 0.5, 4),
            Feature.spanning(1, Feature.Kind.LINEAR, 0, -1, 1),
            Feature.spanning(2, Feature.Kind.LINEAR, 0, 1e-9, 2e-9),
            Feature.spanning(3, Feature.Kind.INDICATOR, 1, 0, 1),
            Feature.spanning(4, Feature.Kind.LINEAR, 0, -300, 500));

    private Specimens() {}

    /** An output for each kind of form, the last an ensemble too long for one Java method. */
    static Surrogate everyForm() {
        SplittableRandom random = new SplittableRandom(2);
        List<Approximant> inner = new ArrayList<>();
        for (Activation activation : Activation.values()) {
            inner.add(new Architecture(5, List.of(9, 1, 6), 1, activation).normal(random, 2));
        }
        inner.add(Architecture.of(5, 1, 0).normal(random, 1));
        inner.add(radial(random, 5, 0, 1));
        inner.add(radial(random, 5, 3, 1));
        inner.add(series(random, 1, 1, 1, 1, 1));
        inner.add(series(random, 6, 1, 4, 2, 5));
        int[][] sparse = Stream.generate(
                        () -> random.ints(5, -4, 6).map(n -> Math.max(0, n)).toArray())
                .limit(40)
                .toArray(int[][]::new);
        inner.add(ChebyshevSeries.onCube(sparse, random.doubles(40, -1, 1).toArray()));
        inner.add(new Transformed(5, List.of(new Feature(1, Feature.Kind.LINEAR, 0, 0, 1)), pieces(), 0, 1, false));
        inner.add(Sum.mean(Stream.generate(() -> Architecture.of(5, 3, 2).normal(random, 1))
                .limit(24)
                .toList()));
        return surrogate(
                DOMAIN,
                IntStream.range(0, inner.size())
                        .mapToObj(k -> new Transformed(6, FEATURES, inner.get(k), 0.3, 0.7, k % 3 == 0))
                        .toArray(Approximant[]::new));
    }

    /** A function on [-1, 1] with a jump at 0 and a kink at 0.5. */
    static Chebyshev pieces() {
        return Chebyshev.ofPieces(
                new double[] {-1, 0, 0.5, 1}, new double[] {2}, new double[] {1, 0.5, 0.25, -0.1}, new double[] {
                    1, -0.65
                });
    }

    /** Units of which each pair nearly coincide, and have weights of this size that cancel. */
    static RadialNetwork radial(SplittableRandom random, int inputs, double roughness, double size) {
        double[][] centres = new double[30][];
        double[] weights = new double[30];
        for (int c = 0; c < centres.length; c += 2) {
            centres[c] = random.doubles(inputs, -1, 1).toArray();
            centres[c + 1] = Arrays.stream(centres[c]).map(x -> x + 0.5 / size).toArray();
            weights[c] = size * random.nextDouble();
            weights[c + 1] = -weights[c];
        }
        return new RadialNetwork(centres, weights, 0.2, roughness);
    }

    /** Every term of a grid, with coefficients that fall as a function's with a kink do. */
    static ChebyshevSeries series(SplittableRandom random, int... shape) {
        int[][] degrees = new int[Arrays.stream(shape).reduce(1, (a, b) -> a * b)][shape.length];
        double[] coefficients = new double[degrees.length];
        for (int t = 0; t < degrees.length; t++) {
            for (int i = 0, rest = t; i < shape.length; rest /= shape[i++]) {
                degrees[t][i] = rest % shape[i];
            }
            coefficients[t] = random.nextGaussian()
                    / Math.pow(1 + Arrays.stream(degrees[t]).sum(), 2);
        }
        return ChebyshevSeries.onCube(degrees, coefficients);
    }

    static Surrogate surrogate(Domain domain, Approximant... forms) {
        Accuracy accuracy = new Accuracy(0.01, 0.03, Band.constant(0.95, 0.02), Accuracy.Basis.HELD_OUT, 20, 1, 4, 0);
        List<Output> outputs = IntStream.range(0, forms.length)
                .mapToObj(k -> new Output(
                        HOSTILE.get(k % HOSTILE.size()) + k,
                        forms[k],
                        "*/",
                        Verdict.BEST_EFFORT,
                        accuracy,
                        Evidence.of("", List.of())))
                .toList();
        return Surrogate.of(new Model(
                domain, domain, outputs, Coverage.everywhere(domain), new Provenance("*/", Map.of(), 0, 0, "")));
    }

    /** The domain's lowest and highest corners and its middle, then random points. */
    static double[][] points(Domain domain, int count) {
        SplittableRandom random = new SplittableRandom(3);
        double[][] points = new double[count][domain.dimension()];
        for (int j = 0; j < count; j++) {
            for (int i = 0; i < domain.dimension(); i++) {
                Input input = domain.input(i);
                double x = j == 1
                        ? input.upper()
                        : input.lower() + input.width() * (j < 3 ? j / 4.0 : random.nextDouble());
                points[j][i] = input.isCategory() ? Math.rint(x) : x;
            }
        }
        return points;
    }
}
