package dev.ridgeline.cli;

import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What {@code fit} prints about a model. */
final class FitSummary {
    private FitSummary() {}

    /** Prints the summary for people. {@code source} says what was fitted, as in "2,000 rows of runs.csv". */
    static void print(Model model, String source, List<String> notes, double seconds, Console console) {
        console.line("Fitted %s in %.1f s.", source, seconds);
        console.line(
                "Inputs: %s",
                model.box().inputs().stream().map(FitSummary::name).collect(Collectors.joining(", ")));
        notes.forEach(note -> console.line("%s", note));
        for (Output output : model.outputs()) {
            Accuracy accuracy = output.accuracy();
            console.line("%n%s: %s", output.name(), output.verdict());
            console.line(
                    "  Model     %s (%s)",
                    output.form().summary(), Words.count(output.form().parameters(), "parameter"));
            console.line(
                    "  Error     RMSE %s, largest %s, %s",
                    Words.of(accuracy.rmse()), Words.of(accuracy.maxError()), accuracy.source());
            if (accuracy.spread() > 0) {
                console.line(
                        "            That RMSE is %s times the output's standard deviation.",
                        Words.of(accuracy.rmse() / accuracy.spread()));
            }
            console.line("  Interval  %s", interval(accuracy.band()));
            if (accuracy.noise() > 0) {
                console.line("  Noise     about %s", Words.of(accuracy.noise()));
            }
            console.line("  Why       %s", output.evidence().reason());
            List<Evidence.Candidate> candidates =
                    output.evidence().candidates().stream().distinct().toList();
            for (int c = 0; candidates.size() > 1 && c < candidates.size(); c++) {
                console.line(
                        "  %-9s %-9s %s",
                        c == 0 ? "Compared" : "",
                        Words.of(candidates.get(c).rmse()),
                        candidates.get(c).name());
            }
            output.evidence().notes().forEach(note -> console.line("  Note      %s", note));
        }
    }

    /** The summary for programs. */
    static Map<String, Object> json(Model model, List<String> notes, double seconds) {
        return Console.object(
                "method", model.method(),
                "parameters", model.parameters(),
                "evaluations", model.provenance().evaluations(),
                "verdict", model.verdict().toString(),
                "seconds", seconds,
                "inputs", model.domain().names(),
                "notes", notes,
                "outputs", model.outputs().stream().map(FitSummary::json).toList());
    }

    private static Map<String, Object> json(Output output) {
        Accuracy accuracy = output.accuracy();
        return Console.object(
                "name", output.name(),
                "rmse", accuracy.rmse(),
                "maxError", accuracy.maxError(),
                "basis", Words.of(accuracy.basis()),
                "points", accuracy.points(),
                "level", accuracy.band().level(),
                "noise", accuracy.noise(),
                "method", output.method(),
                "verdict", output.verdict().toString(),
                "model", output.form().summary(),
                "reason", output.evidence().reason(),
                "notes", output.evidence().notes(),
                "candidates",
                        output.evidence().candidates().stream()
                                .map(candidate -> Console.object(
                                        "name",
                                        candidate.name(),
                                        "parameters",
                                        candidate.parameters(),
                                        "rmse",
                                        candidate.rmse()))
                                .toList());
    }

    private static String name(Input input) {
        return input.name() + (input.isConstant() ? " (constant)" : input.isCategory() ? " (category)" : "");
    }

    private static String interval(Band band) {
        String width =
                band.logarithmic() ? Words.of(100 * Math.expm1(band.halfWidth())) + "%" : Words.of(band.halfWidth());
        return Math.round(100 * band.level()) + "% within +/- " + width
                + (band.reach() > 0 && band.halfWidth() > 0 ? " at the data, and wider away from them" : "");
    }
}
