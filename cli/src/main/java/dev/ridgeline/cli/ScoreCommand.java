package dev.ridgeline.cli;

import dev.ridgeline.Surrogate;
import dev.ridgeline.io.table.Score;
import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures a model's error on a table. */
@Command(
        name = "score",
        description = {
            "Measures a model's error on a table of known results.",
            "Inputs and outputs are matched by name. Every row is scored, and those outside the domain are counted. Use rows"
                    + " that the fit has not seen: on its own rows a model looks better than it is."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ridgeline score borehole.model.json new-runs.csv",
            "  ridgeline score borehole.model.json new-runs.xlsx --drop-missing --json"
        })
final class ScoreCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--drop-missing", description = "Leave out rows that lack a value, output by output.")
    private boolean dropMissing;

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Mixin
    private ModelOnTable given = new ModelOnTable();

    ScoreCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Model model = given.model(console);
        Score score;
        try (Table table = given.open(console)) {
            score = Score.of(model, table, dropMissing);
        }
        score.notes().forEach(console::note);
        if (json) {
            console.json(Console.object(
                    "method", model.method(),
                    "parameters", model.parameters(),
                    "evaluations", model.provenance().evaluations(),
                    "verdict", model.verdict().toString(),
                    "rows", score.rows(),
                    "outside", score.outside(),
                    "outputs",
                            score.outputs().stream().map(ScoreCommand::figures).toList()));
        } else {
            console.line(
                    "Scored %s%s.",
                    Words.count(score.rows(), "row"),
                    score.outside() == 0
                            ? ", all inside the model's domain"
                            : ", including " + Words.count(score.outside(), "row") + " outside the model's domain");
            score.outputs()
                    .forEach(errors -> print(
                            errors, Surrogate.of(model).output(errors.name()).accuracy()));
        }
        console.requireWritten();
        return 0;
    }

    private static Map<String, Object> figures(Score.Errors errors) {
        return Console.object(
                "name", errors.name(),
                "rmse", errors.rmse(),
                "maxError", errors.maxError(),
                "worstRow", errors.worstRow(),
                "rows", errors.rows(),
                "spread", errors.spread(),
                "covered", errors.covered());
    }

    private void print(Score.Errors errors, Accuracy stated) {
        console.line("%n%s", errors.name());
        console.line("  RMSE           %s (the model states %s)", Words.of(errors.rmse()), Words.of(stated.rmse()));
        console.line(
                "  Largest error  %s, in row %d (the model states %s)",
                Words.of(errors.maxError()), errors.worstRow(), Words.of(stated.maxError()));
        console.line("  Spread         %s (the standard deviation of the table's values)", Words.of(errors.spread()));
        console.line(
                "  Intervals      hold %.1f%% of the values (meant to hold %.0f%%)",
                100 * errors.covered(), 100 * stated.band().level());
    }
}
