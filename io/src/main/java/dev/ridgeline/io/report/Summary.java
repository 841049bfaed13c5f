package dev.ridgeline.io.report;

import dev.ridgeline.analysis.Estimate;
import dev.ridgeline.analysis.Findings;
import dev.ridgeline.analysis.Inspection;
import dev.ridgeline.analysis.Scope;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.model.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One output's findings in words and rounded figures, for the page and the terminal alike. */
public record Summary(Model model, Output output, Findings findings) {
    private static final String SAMPLING = "; +/- is the standard error of that, apart from the model's error";
    private static final int PLACE_DIGITS = 6;
    private static final int MOST_ROOTS = 12;
    private static final int MOST_DIRECTIONS = 3;

    /** Directions are listed until they hold this share, and inputs in one until they hold this share of its square. */
    private static final double NEARLY_ALL = 0.99;

    /** A summary for each output. */
    public static List<Summary> of(Model model, Inspection inspection) {
        return model.outputs().stream()
                .map(output -> new Summary(model, output, inspection.output(output.name())))
                .toList();
    }

    /** Says what the figures are taken over, and why. */
    public static String scope(Inspection inspection) {
        String reach = inspection.filled() < 0.01
                ? "The table's rows reach under 1% of their box"
                : "The table's rows reach only about " + Math.round(100 * inspection.filled()) + "% of their box";
        if (inspection.scope() == Scope.DATA) {
            return (inspection.sparse() ? reach + ", so figures over the box would be guesses. These" : "The figures")
                    + " are over the rows that the model keeps, and have no integral.";
        }
        return inspection.sparse()
                ? reach + ", so these figures over the box are largely guesses."
                : "The figures are over the box, with independent, uniform inputs.";
    }

    /** Rows of an input's name and the values that it takes. */
    public static List<List<String>> inputs(Model model) {
        return model.box().inputs().stream()
                .map(input -> List.of(
                        input.name(),
                        input.isCategory()
                                ? "one of " + String.join(", ", input.levels())
                                : input.isConstant()
                                        ? "always " + rounded(input.lower(), 15)
                                        : place(input, input.lower()) + " to " + place(input, input.upper())))
                .toList();
    }

    /** Rows of a label and how the model was made. */
    public static List<List<String>> provenance(Model model) {
        Provenance made = model.provenance();
        String options = made.options().entrySet().stream()
                .map(option -> option.getKey() + " " + option.getValue())
                .collect(Collectors.joining(", "));
        return List.of(
                List.of("Made by", "Ridgeline " + made.version() + ", seed " + made.seed()),
                List.of("Options", options.isEmpty() ? "none" : options),
                List.of("Data", Words.count(made.evaluations(), "evaluation")),
                List.of("Digest", made.digest().isEmpty() ? "none" : made.digest()));
    }

    /** The model's form and size. */
    public String form() {
        return output.form().summary() + " (" + Words.count(output.form().parameters(), "parameter") + ")";
    }

    /** The model's error, and where it comes from. */
    public String error() {
        Accuracy accuracy = output.accuracy();
        return "RMSE " + Words.of(accuracy.rmse()) + ", largest " + Words.of(accuracy.maxError()) + ", "
                + accuracy.source();
    }

    /** Rows of a label and a figure. */
    public List<List<String>> figures() {
        List<List<String>> rows = new ArrayList<>();
        if (output.verdict() == Verdict.UNRESOLVED) {
            rows.add(List.of(
                    "Caution", "The model cuts the pole off, so its averages and extrema are not the function's."));
        }
        findings.integral()
                .ifPresent(integral -> rows.add(List.of(
                        "Integral", figure(integral, digits(integral.error() > 0 ? integral : findings.mean())))));
        rows.add(List.of("Mean", figure(findings.mean(), digits(findings.mean()))));
        rows.add(List.of("Deviation", figure(findings.deviation(), digits(findings.deviation()))));
        rows.add(List.of("Minimum", extremum(findings.minimum())));
        rows.add(List.of("Maximum", extremum(findings.maximum())));
        findings.roots().ifPresent(roots -> rows.add(List.of("Roots", roots(roots))));
        rows.add(List.of(
                "Averages",
                switch (findings.basis()) {
                    case EXACT -> "from the coefficients of a series";
                    case QUASI_MONTE_CARLO -> "by quasi-Monte Carlo" + SAMPLING;
                    case ROWS -> "over " + Words.count(model.coverage().sample().length, "row") + SAMPLING;
                }));
        return rows;
    }

    /** The inputs that vary, by falling total index. */
    public List<Integer> ranked() {
        return IntStream.range(0, model.box().dimension())
                .filter(i -> !model.box().input(i).isConstant())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> -findings.sensitivities().get(i).total().value()))
                .toList();
    }

    /** Rows of an input's name, its first-order Sobol index and its total one; none if only one input varies. */
    public List<List<String>> sensitivities() {
        return ranked().size() < 2
                ? List.of()
                : ranked().stream()
                        .map(findings.sensitivities()::get)
                        .map(one -> List.of(one.input(), share(one.first()), share(one.total())))
                        .toList();
    }

    /** Rows of a leading direction's share and its larger components; none if there is no choice of direction. */
    public List<List<String>> directions() {
        List<List<String>> rows = new ArrayList<>();
        double listed = 0;
        for (Findings.Direction direction : findings.directions()) {
            if (findings.directions().size() > 1 && listed < NEARLY_ALL && rows.size() < MOST_DIRECTIONS) {
                rows.add(List.of(share(direction.share()), components(direction.vector())));
                listed += direction.share().value();
            }
        }
        return rows;
    }

    /** A point, by the names of the inputs that vary. */
    String point(double[] x) {
        List<Input> inputs = model.box().inputs();
        return IntStream.range(0, x.length)
                .filter(i -> !inputs.get(i).isConstant())
                .mapToObj(i -> inputs.get(i).name() + " = " + place(inputs.get(i), x[i]))
                .collect(Collectors.joining(", "));
    }

    private String components(double[] vector) {
        int[] order = IntStream.range(0, vector.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -Math.abs(vector[i])))
                .mapToInt(Integer::intValue)
                .toArray();
        StringJoiner terms = new StringJoiner("  ");
        double listed = 0;
        for (int k = 0; k < order.length && listed < NEARLY_ALL; k++) {
            terms.add(String.format(
                    Locale.ROOT,
                    "%+.2f %s",
                    vector[order[k]],
                    model.box().input(order[k]).name()));
            listed += vector[order[k]] * vector[order[k]];
        }
        return terms.toString();
    }

    private String extremum(Findings.Extremum extremum) {
        return rounded(extremum.value(), digits(new Estimate(extremum.value(), 0))) + " at " + point(extremum.at());
    }

    private String roots(List<Double> roots) {
        Input input = model.box().input(ranked().get(0));
        int digits =
                Math.max(PLACE_DIGITS, digits(new Estimate(output.accuracy().range(), 0)) - 2);
        String first = roots.stream()
                .limit(MOST_ROOTS)
                .map(root -> place(input, root, digits))
                .collect(Collectors.joining(", "));
        return roots.isEmpty()
                ? "none"
                : first + (roots.size() > MOST_ROOTS ? ", and " + (roots.size() - MOST_ROOTS) + " more" : "");
    }

    /** The significant digits that reach a figure's own error or, if it has none, one place past the model's. */
    private int digits(Estimate estimate) {
        double doubt =
                estimate.error() > 0 ? estimate.error() : output.accuracy().rmse() / 10;
        double places = Math.floor(Math.log10(Math.abs(estimate.value()))) - Math.floor(Math.log10(doubt));
        return doubt > 0 ? (int) Math.max(4, Math.min(15, places + 1)) : 15;
    }

    private static String figure(Estimate estimate, int digits) {
        return rounded(estimate.value(), digits) + (estimate.error() > 0 ? " +/- " + rounded(estimate.error(), 1) : "");
    }

    private static String share(Estimate share) {
        return String.format(Locale.ROOT, "%.4f", share.value())
                + (share.error() > 0 ? String.format(Locale.ROOT, " +/- %.4f", Math.max(1e-4, share.error())) : "");
    }

    private static String place(Input input, double x) {
        return place(input, x, PLACE_DIGITS);
    }

    /** A level's name, or a number to this many digits of its input's range. */
    private static String place(Input input, double x, int digits) {
        if (input.isCategory()) {
            return input.levels().get((int) x);
        }
        return rounded(x, (int) Math.min(15, digits + Math.max(0, Math.log10(Math.abs(x) / input.width()))));
    }

    private static String rounded(double value, int digits) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal figure =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        int exponent = figure.precision() - figure.scale() - 1;
        return exponent > -5 && exponent < 12
                ? figure.toPlainString()
                : figure.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
}
