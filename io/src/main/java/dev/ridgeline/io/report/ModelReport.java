package dev.ridgeline.io.report;

import dev.ridgeline.analysis.Findings;
import dev.ridgeline.analysis.Inspection;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** The page on a model: its verdict, the evidence for it, and what it says. Its size does not grow with the data. */
public final class ModelReport {
    /** Outputs that get charts; the others get their verdict and their figures. */
    private static final int MOST_CHARTED = 8;

    /** Inputs that get a bar and a slice. */
    private static final int MOST_INPUTS = 60;

    /** A model whose error is above this share of the output's deviation explains little. */
    private static final double WEAK = 0.9;

    private final Page page;
    private final Summary summary;
    private final Output output;

    private ModelReport(Page page, Summary summary) {
        this.page = page;
        this.summary = summary;
        this.output = summary.output();
    }

    /** The page on a model, which is inspected for it. */
    public static Page of(Model model) {
        return of(model, Inspection.of(model));
    }

    /** The page on a model that has been inspected. */
    public static Page of(Model model, Inspection inspection) {
        List<Summary> summaries = Summary.of(model, inspection);
        List<String> names = model.outputs().stream().map(Output::name).toList();
        Page page = new Page(
                "Model of " + (names.size() > 4 ? Words.count(names.size(), "output") : String.join(", ", names)));
        summaries.forEach(summary -> new ModelReport(page, summary).verdict());
        if (inspection.sparse()) {
            page.verdict(Summary.scope(inspection), false);
        }
        if (summaries.size() > MOST_CHARTED) {
            page.paragraph("Only the first " + MOST_CHARTED + " outputs have charts.");
        }
        for (int k = 0; k < summaries.size(); k++) {
            new ModelReport(page.heading(names.get(k)), summaries.get(k)).details(inspection, k < MOST_CHARTED);
        }
        return page.heading("Inputs and provenance")
                .table(List.of("Input", "Values"), Summary.inputs(model))
                .table(List.of(), Summary.provenance(model));
    }

    private void verdict() {
        Accuracy accuracy = output.accuracy();
        String meaning = switch (output.verdict()) {
            case CONVERGED -> "The tolerance, or the rounding level, was reached.";
            case BEST_EFFORT -> "No tolerance was asked, and this is the best model for the effort.";
            case NOISE_LIMITED ->
                "The data have noise of about " + Words.of(accuracy.noise()) + ", which was smoothed.";
            case MISSED -> "The tolerance was not reached.";
            case UNRESOLVED -> "The function has a pole that no budget will cure.";
            case DIVERGED -> "Training ran away.";
        };
        String relative = accuracy.spread() > 0
                ? " That RMSE is " + Words.of(accuracy.rmse() / accuracy.spread())
                        + " times the output's standard deviation."
                : "";
        boolean weak = accuracy.spread() > 0 && accuracy.rmse() > WEAK * accuracy.spread();
        page.verdict(
                output.name() + ": " + output.verdict() + ". " + meaning + " Error: " + summary.error() + "."
                        + relative,
                !output.verdict().fallsShort() && !weak);
    }

    private void details(Inspection inspection, boolean charts) {
        page.paragraph("Model: " + summary.form() + ". " + output.evidence().reason())
                .list(output.evidence().notes());
        if (charts) {
            page.charts(heldOut());
            // Three to a row would leave no room for the candidates' names.
            List<Chart> search = search();
            int first = Math.min(2, search.size());
            page.charts(search.subList(0, first)).charts(search.subList(first, search.size()));
        }
        page.subheading("Figures").paragraph(Summary.scope(inspection)).table(List.of(), summary.figures());
        List<Integer> inputs = summary.ranked().stream().limit(MOST_INPUTS).toList();
        sensitivities(inputs, charts);
        derivativeErrors();
        if (charts && !inputs.isEmpty()) {
            page.subheading("Slices")
                    .paragraph((inputs.size() > 1
                                    ? "One input moves and the others stay at " + summary.point(inspection.centre())
                                            + ". "
                                    : "")
                            + "The band is the "
                            + Math.round(100 * output.accuracy().band().level()) + "% prediction interval."
                            + (inputs.size() < summary.ranked().size()
                                    ? " Only the " + MOST_INPUTS + " strongest inputs are shown."
                                    : ""))
                    .charts(new Slices(summary.model(), output, inspection.centre()).along(inputs));
        }
    }

    private List<Chart> heldOut() {
        double[] actual = output.evidence().actual();
        double[] predicted = output.evidence().predicted();
        if (actual.length == 0) {
            return List.of();
        }
        DoubleSummaryStatistics range = Arrays.stream(actual).summaryStatistics();
        double[] ends = {range.getMin(), range.getMax()};
        double[] residuals = IntStream.range(0, actual.length)
                .mapToDouble(j -> predicted[j] - actual[j])
                .toArray();
        Axis across = new Axis("actual " + output.name(), ends[0] > 0 && ends[1] > 1000 * ends[0]);
        String points = Words.count(actual.length, "unseen point");
        return List.of(
                new Plot("Predicted against held-out values", across, new Axis("predicted", across.logarithmic()))
                        .points(points, actual, predicted)
                        .guide("exact", ends, ends),
                new Plot("Residuals", across, Axis.linear("predicted - actual"))
                        .points(points, actual, residuals)
                        .guide("exact", ends, new double[2]));
    }

    private List<Chart> search() {
        List<Chart> charts = new ArrayList<>();
        List<Evidence.Candidate> candidates = output.evidence().candidates();
        double[] errors =
                candidates.stream().mapToDouble(Evidence.Candidate::rmse).toArray();
        if (candidates.size() > 1) {
            charts.add(new Bars(
                            "Candidates",
                            candidates.stream().map(Evidence.Candidate::name).toList(),
                            errorAxis(errors))
                    .add("RMSE", errors));
        }
        double[] history = output.evidence().history();
        if (Arrays.stream(history).filter(Double::isFinite).count() > 1) {
            double[] stages =
                    IntStream.rangeClosed(1, history.length).asDoubleStream().toArray();
            charts.add(new Plot("Convergence", Axis.linear("stage of the fit"), errorAxis(history))
                    .line("best so far", stages, history));
        }
        Spectrum.of(output.form()).ifPresent(charts::add);
        return charts;
    }

    private static Axis errorAxis(double[] errors) {
        return new Axis("RMSE", Arrays.stream(errors).allMatch(error -> error > 0));
    }

    private void sensitivities(List<Integer> inputs, boolean charts) {
        if (inputs.size() < 2) {
            return;
        }
        List<Findings.Sensitivity> shown =
                inputs.stream().map(summary.findings().sensitivities()::get).toList();
        page.subheading("Sensitivities")
                .paragraph(
                        "The first-order Sobol index is the share of the variance that an input explains alone. The total"
                                + " index is the share that is left when all the others are known.");
        if (charts) {
            page.charts(new Bars(
                            "Sobol indices",
                            shown.stream().map(Findings.Sensitivity::input).toList(),
                            Axis.linear("share of the variance"))
                    .add(
                            "first-order",
                            shown.stream()
                                    .mapToDouble(one -> one.first().value())
                                    .toArray())
                    .add(
                            "total",
                            shown.stream()
                                    .mapToDouble(one -> one.total().value())
                                    .toArray()));
        }
        page.table(List.of("Input", "First-order", "Total"), summary.sensitivities());
        if (!summary.directions().isEmpty()) {
            page.table(
                    List.of("Share of squared slope", "Active direction, with inputs scaled to their ranges"),
                    summary.directions());
        }
    }

    private void derivativeErrors() {
        Evidence evidence = output.evidence();
        Domain box = summary.model().box();
        List<List<String>> rows = summary.ranked().stream()
                .filter(i -> !box.input(i).isCategory()
                        && i < evidence.gradientError().length
                        && i < evidence.hessianError().length)
                .map(i -> List.of(
                        box.input(i).name(),
                        Words.of(evidence.gradientError()[i]),
                        Words.of(evidence.hessianError()[i][i])))
                .toList();
        if (!rows.isEmpty()) {
            page.subheading("Estimated RMSE of derivatives").table(List.of("Input", "First", "Second"), rows);
        }
    }
}
