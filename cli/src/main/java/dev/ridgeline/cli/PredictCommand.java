package dev.ridgeline.cli;

import dev.ridgeline.Outside;
import dev.ridgeline.io.table.Predictor;
import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes a table again with a model's predictions beside each row. */
@Command(
        name = "predict",
        description = {
            "Writes a table as CSV, with a model's predictions beside each row.",
            "Inputs are matched by name. Every given column is kept, and each output adds NAME_predicted and its"
                    + " prediction interval, NAME_low and NAME_high. A refused row keeps its place with empty cells,"
                    + " and makes the exit status 3."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ridgeline predict borehole.model.json designs.csv -o predicted.csv",
            "  ridgeline predict borehole.model.json designs.xlsx --gradient --outside clamp",
            "  cat designs.csv | ridgeline predict borehole.model.json - > predicted.csv"
        })
final class PredictCommand implements Callable<Integer> {
    private final Console console;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    private @Nullable Path output;

    @Option(names = "--gradient", description = "Add each first derivative, as dNAME_dINPUT.")
    private boolean gradient;

    @Option(names = "--hessian", description = "Add each second derivative, as d2NAME_dINPUT_dINPUT.")
    private boolean hessian;

    @Option(
            names = "--outside",
            paramLabel = "POLICY",
            description = "For a row outside the domain: refuse (the default), extrapolate or clamp.")
    private Outside outside = Outside.REFUSE;

    @Mixin
    private ModelOnTable given = new ModelOnTable();

    PredictCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        OutputFile file = given.output(output, console);
        if (file.path().toString().matches("(?i).*\\.(xlsx?|gz)")) {
            throw new IllegalArgumentException(
                    file + ": predictions are plain CSV, which a spreadsheet opens; name the file .csv");
        }
        Model model = given.model(console);
        Predictor predictor =
                new Predictor(model).outside(outside).gradient(gradient).hessian(hessian);
        List<Predictor.Outcome> written = new ArrayList<>();
        try (Table table = given.open(console)) {
            file.write(out -> written.add(predictor.write(table, out)));
        }
        Predictor.Outcome outcome = written.get(0);
        outcome.notes().forEach(console::note);
        model.outputs().forEach(each -> noteDerivativeErrors(model.domain(), each));
        report(outcome, file);
        return outcome.refused() > 0 ? Main.SHORTFALL : 0;
    }

    private void report(Predictor.Outcome outcome, OutputFile file) {
        if (!file.isStandardOutput()) {
            console.note("Wrote " + Words.count(outcome.rows(), "row") + " to " + file + ".");
        }
        if (outcome.refused() > 0) {
            console.note("Refused " + Words.count(outcome.refused(), "row") + " and left the predictions empty"
                    + (outcome.refused() > 1 ? "; the first is " : ": ") + outcome.firstRefusal() + ".");
        }
        if (outcome.outside() > 0) {
            String rows = Words.count(outcome.outside(), "row");
            console.note(
                    switch (outside) {
                        case REFUSE ->
                            "To predict the " + rows
                                    + " outside the domain, give --outside extrapolate or --outside clamp.";
                        case EXTRAPOLATE ->
                            "Extrapolated to " + rows + " outside the domain, where the stated error does not hold.";
                        case CLAMP -> "Clamped " + rows + " to the edge of the domain.";
                    });
        }
    }

    private void noteDerivativeErrors(Domain domain, Output of) {
        double[] first = of.evidence().gradientError();
        double[][] second = of.evidence().hessianError();
        List<String> firsts = new ArrayList<>();
        List<String> seconds = new ArrayList<>();
        int[] numeric = IntStream.range(0, domain.dimension())
                .filter(i -> !domain.input(i).isCategory())
                .toArray();
        for (int i : numeric) {
            if (gradient && i < first.length) {
                firsts.add(of.derivativeColumn(domain.input(i)) + " " + Words.of(first[i]));
            }
            for (int j : numeric) {
                if (hessian && j >= i && i < second.length && j < second[i].length) {
                    seconds.add(of.derivativeColumn(domain.input(i), domain.input(j)) + " " + Words.of(second[i][j]));
                }
            }
        }
        if (gradient) {
            noteErrors("first", of, firsts);
        }
        if (hessian) {
            noteErrors("second", of, seconds);
        }
    }

    private void noteErrors(String order, Output of, List<String> errors) {
        String derivatives = "the " + order + " derivatives of " + of.name();
        console.note(
                errors.isEmpty()
                        ? "The model has no estimate of the error in " + derivatives
                                + "; expect fewer digits than in its values."
                        : "Estimated RMS error in " + derivatives + ": " + String.join(", ", errors) + ".");
    }
}
