package dev.ridgeline.cli.theory;

import dev.ridgeline.cli.Console;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import dev.ridgeline.select.Constructions;
import dev.ridgeline.theory.Barron;
import dev.ridgeline.theory.PlainNetwork;
import dev.ridgeline.theory.SteepestPair;
import dev.ridgeline.theory.WeightNorms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** What weights and data say about Barron's norms, each figure labelled for what it is. */
public final class FittedNetworks {
    private FittedNetworks() {}

    /** The norms of a saved model; with a width, the model is shrunk to it. */
    public static Request.Answer ofModel(Model model, Domain box, Request request) {
        Findings findings = new Findings("Norms of the fitted network");
        norms(findings, model, box, request.error());
        if (request.width().isEmpty()) {
            return new Request.Answer(findings, Optional.empty());
        }
        Model narrow = Constructions.shrink(model, request.width().getAsInt(), request.polish(), request.seed());
        List<Map<String, Object>> shrunk = IntStream.range(0, model.outputs().size())
                .mapToObj(k -> Console.object(
                        "name", narrow.outputs().get(k).name(),
                        "form", narrow.outputs().get(k).form().summary(),
                        "rmseBefore", model.outputs().get(k).accuracy().rmse(),
                        "rmse", narrow.outputs().get(k).accuracy().rmse()))
                .toList();
        findings.table(List.of("output", "shrunk to", "RMSE before", "RMSE after, at most"), values(shrunk))
                .say(
                        "Units were drawn from the last hidden layer by Maurey subsampling{}. The error after is the error "
                                + "before plus the distance between the two models, measured on fresh points.",
                        request.polish()
                                ? ", then trained on the wide model's values"
                                : "; --polish usually gains digits")
                .figures("shrunk", shrunk);
        return new Request.Answer(findings, Optional.of(narrow));
    }

    /** The lower bound that a table of one output certifies, beside the norms of a network that was fitted to it. */
    public static Request.Answer ofTable(Samples samples, Model fitted, Domain box, Request request) {
        SteepestPair pair = SteepestPair.of(samples);
        Output output = fitted.outputs().get(0);
        Findings findings =
                new Findings("What " + Words.count(samples.rows(), "row") + " say about the norm of " + output.name());
        if (Double.isFinite(pair.slope())) {
            findings.say(
                            "If the data are free of noise, C_f is at least {}: the slope between data rows {} and {}, the "
                                    + "steepest among {} rows. No table bounds C_f from above.",
                            Findings.digits(pair.slope(), 6),
                            pair.first() + 1,
                            pair.second() + 1,
                            pair.compared())
                    .figures("lowerBound", pair.slope());
        } else {
            findings.say(
                    "Data rows {} and {} have the same inputs and different outputs, so the data are noisy and "
                            + "certify no bound on C_f.",
                    pair.first() + 1,
                    pair.second() + 1);
        }
        findings.say(
                        "The fit ({}) has RMSE {} {}.",
                        output.form().summary(),
                        output.accuracy().rmse(),
                        output.accuracy().source())
                .figures(
                        "rmse",
                        output.accuracy().rmse(),
                        "noisy",
                        !Double.isFinite(pair.slope()) || output.accuracy().noise() > 0);
        norms(findings, fitted, box, request.error());
        return new Request.Answer(findings, Optional.of(fitted));
    }

    private static void norms(Findings findings, Model model, Domain box, OptionalDouble error) {
        List<Map<String, Object>> networks = new ArrayList<>();
        List<List<Object>> rows = new ArrayList<>();
        boolean coded = false;
        for (Output output : model.outputs()) {
            for (PlainNetwork plain : PlainNetwork.within(output.form())) {
                WeightNorms norms = WeightNorms.of(plain, box);
                Map<String, Object> figures = Console.object(
                        "output",
                        output.name(),
                        "network",
                        plain.network().summary(),
                        "variationNorm",
                        norms.variation(),
                        "pathNorm",
                        norms.path(),
                        "coded",
                        norms.coded());
                norms.fourier().ifPresent(norm -> figures.put("fourierNorm", norm));
                norms.onBox().ifPresent(norm -> figures.put("norm", norm));
                double onBox = norms.onBox().orElse(Double.NaN);
                List<Object> row = new ArrayList<>(Findings.row(
                        output.name(),
                        plain.network().summary() + (norms.coded() ? " *" : ""),
                        norms.fourier().orElse(Double.NaN),
                        onBox,
                        norms.variation(),
                        norms.path()));
                if (error.isPresent() && Double.isFinite(onBox)) {
                    BigInteger width = Barron.widthFor(onBox, error.getAsDouble());
                    figures.put("width", Findings.count(width));
                    row.add(width);
                } else if (error.isPresent()) {
                    row.add("-");
                }
                networks.add(figures);
                rows.add(row);
                coded |= norms.coded();
            }
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("this model holds no network, only a "
                    + model.outputs().get(0).form().summary() + "; fit one with --method network");
        }
        List<String> header =
                new ArrayList<>(List.of("output", "network", "C_f", "C on the box", "variation", "path norm"));
        error.ifPresent(asked -> header.add("width for " + asked));
        String caveat =
                "These are upper bounds on the norms of the fitted network, read from its weights. They certify "
                        + "nothing about the function behind the data, whose norms may be larger or smaller.";
        findings.table(header, rows)
                .say(caveat + " C_f and C need one hidden layer, and a linear bypass is left out."
                        + (rows.size() > model.outputs().size()
                                ? " Members of an ensemble that cannot be merged are listed apart, without their weights, and the heaviest first."
                                : "")
                        + (coded
                                ? " A * marks a network that takes logarithms or categories; its norms, and any width, refer to those."
                                : ""))
                .figures("networks", networks, "caveat", caveat);
    }

    private static List<List<Object>> values(List<Map<String, Object>> objects) {
        return objects.stream().map(object -> List.copyOf(object.values())).toList();
    }
}
