package dev.ridgeline.store;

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
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.RadialNetwork;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Small models of each form, on a domain with a positive input, a signed one and a category. */
final class Examples {
    static final Domain DOMAIN = new Domain(List.of(
            Input.numeric("温度", 0.5, 4), Input.numeric("a\"b", -1, 1), Input.category("mode", List.of("on", "off"))));

    private Examples() {}

    static Map<String, Model> all() {
        SplittableRandom random = new SplittableRandom(1);
        Network network = Architecture.of(3, 3, 2).normal(random, 1);
        RadialNetwork radial =
                new RadialNetwork(new double[][] {{1, 0, 0}, {2, 0.5, 1}}, new double[] {1.5, -1 / 3.0}, 0.1, 2);
        ChebyshevSeries sparse = new ChebyshevSeries(
                DOMAIN.lower(), DOMAIN.upper(), new int[][] {{0, 0, 0}, {3, 0, 1}, {0, 2, 0}}, new double[] {
                    -0.0, Math.PI, Double.MIN_VALUE
                });
        ChebyshevSeries dense = new ChebyshevSeries(
                DOMAIN.lower(),
                DOMAIN.upper(),
                new int[][] {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 1, 0}},
                random.doubles(4).toArray());
        List<Feature> features = List.of(
                Feature.spanning(0, Feature.Kind.LOG, 0, 0.5, 4),
                Feature.spanning(1, Feature.Kind.LINEAR, 0, -1, 1),
                Feature.spanning(2, Feature.Kind.INDICATOR, 1, 0, 1));
        Map<String, Model> models = new TreeMap<>();
        models.put("network", model(DOMAIN, network));
        models.put("radial", model(DOMAIN, radial));
        models.put("sparse", model(DOMAIN, sparse));
        models.put("dense", model(DOMAIN, dense));
        models.put("sum", model(DOMAIN, new Sum(List.of(network, radial), new double[] {0.25, 0.75}), sparse));
        models.put("transformed", model(DOMAIN, new Transformed(3, features, network, 0.3, 2, true)));
        Chebyshev kink =
                Chebyshev.ofPieces(new double[] {-1, 0.3, 1}, new double[] {0.65, -0.65}, new double[] {0.35, 0.35});
        models.put("pieces", model(Domain.of("x", -1, 1), kink));
        return models;
    }

    static Model model(Domain domain, Approximant... forms) {
        Accuracy accuracy =
                new Accuracy(0.01, 0.03, new Band(0.95, 0.02, false, 0.4, 1), Accuracy.Basis.HELD_OUT, 20, 1, 4, 0);
        int d = domain.dimension();
        Evidence evidence = new Evidence(
                "It had the lowest error.",
                List.of("A note."),
                List.of(new Evidence.Candidate("mean", 1, Double.POSITIVE_INFINITY)),
                new double[] {1, Double.NaN, 0.01},
                new double[] {1, 2},
                new double[] {1.01, 1.99},
                new double[d],
                new double[d][d]);
        List<Output> outputs = IntStream.range(0, forms.length)
                .mapToObj(k -> new Output("y" + k, forms[k], "ensemble", Verdict.BEST_EFFORT, accuracy, evidence))
                .toList();
        return new Model(
                domain,
                domain,
                outputs,
                new Coverage(domain, new double[][] {domain.lower(), domain.upper()}),
                new Provenance("0.1.0", Map.of("effort", "quick"), Long.MAX_VALUE, 100, "00ff"));
    }

    static String text(Model model) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ModelFile.write(model, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    static Model read(String text) throws IOException {
        return ModelFile.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** The text as someone who edits it would leave it. */
    static String unsigned(String text) {
        return text.replaceFirst("\"checksum\": \"\\w+\"", "\"checksum\": null");
    }
}
