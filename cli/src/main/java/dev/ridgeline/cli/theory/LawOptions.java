package dev.ridgeline.cli.theory;

import dev.ridgeline.theory.Estimation;
import dev.ridgeline.theory.Planner;
import dev.ridgeline.theory.RiskBound;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code plan} that state a risk bound. */
public final class LawOptions {
    @Option(names = "--p", required = true, paramLabel = "P", description = "The width term is A1 W^-P.")
    private double p;

    @Option(names = "--q", required = true, paramLabel = "Q", description = "The depth term is A2 D^-Q.")
    private double q;

    @Option(names = "--a1", paramLabel = "A1", description = "Default: 1.")
    private double a1 = 1;

    @Option(names = "--a2", paramLabel = "A2", description = "Default: 1.")
    private double a2 = 1;

    @Option(
            names = "--a3",
            paramLabel = "A3",
            description = "The estimation term is A3 W^a D^b N^-c (ln N)^g. Default: 1.")
    private double a3 = 1;

    @Option(names = "--width-exponent", paramLabel = "a", description = "Default: 0.5.")
    private double a = 0.5;

    @Option(names = "--depth-exponent", paramLabel = "b", description = "Default: 0.5.")
    private double b = 0.5;

    @Option(names = "--sample-exponent", paramLabel = "c", description = "Default: 0.5.")
    private double c = 0.5;

    @Option(names = "--log-exponent", paramLabel = "g", description = "Default: 0.")
    private double gamma;

    @Option(
            names = "--delta",
            paramLabel = "T",
            description = "The optimisation tolerance: how far above its least risk training may end. Default: 0.")
    private double tolerance;

    @Option(
            names = "--candidates",
            paramLabel = "M|all",
            description = "Add A4 sqrt(ln(M / ETA) / 2N), for choosing among M architectures, or among all.")
    private @Nullable String candidates;

    @Option(names = "--a4", paramLabel = "A4", description = "Default: 1.")
    private @Nullable Double a4;

    @Option(names = "--eta", paramLabel = "ETA", description = "The odds that the bound fails. Default: 0.05.")
    private @Nullable Double eta;

    /** The planner for this bound, with no caps. */
    public Planner planner() {
        RiskBound bound = new RiskBound(a1, p, a2, q, new Estimation.Power(a3, a, b, c, gamma));
        return new Planner(bound, confidence(), tolerance, Planner.LARGEST, Planner.LARGEST);
    }

    private Estimation.Confidence confidence() {
        if (candidates == null && a4 == null && eta == null) {
            return Estimation.Confidence.NONE;
        }
        return new Estimation.Confidence(
                Objects.requireNonNullElse(a4, 1.0),
                Objects.requireNonNullElse(eta, Estimation.Confidence.NONE.eta()),
                count(Objects.requireNonNullElse(candidates, "1")));
    }

    private static OptionalLong count(String text) {
        if (!text.matches("all|\\d{1,18}")) {
            throw new IllegalArgumentException("--candidates takes a whole number or 'all', not '" + text + "'");
        }
        return text.equals("all") ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text));
    }
}
