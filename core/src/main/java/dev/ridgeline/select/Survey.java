package dev.ridgeline.select;

import dev.ridgeline.chebyshev.GapException;
import dev.ridgeline.chebyshev.Goal;
import dev.ridgeline.chebyshev.Resolution;
import dev.ridgeline.chebyshev.Resolution.End;
import dev.ridgeline.chebyshev.Resolver;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Words;
import dev.ridgeline.sampling.BudgetSpentException;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.sampling.Design;
import dev.ridgeline.sampling.Evaluation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Sizes a tensor before it is paid for. The function is resolved along a few lines parallel to each axis, at a cost that
 * grows with the number of inputs and not as its power, and each axis gets the length that its hardest line needs.
 */
final class Survey {
    /** Where the lines cross, as shares of each range: off centre, and near two opposite corners. */
    private static final double[][] ANCHORS = {{0.71, 0.37}, {0.98, 0.96}, {0.03, 0.01}};

    /** Calls per input below which there is one anchor, and below which lines cost more than they save. */
    private static final int AMPLE = 1000;

    private static final int SCANT = 100;

    /** Lines take at most one call in this many. */
    private static final int LINE_SHARE = 8;

    private static final int SHORTEST_LINE = 17;

    /** Room for lines that are harder than those surveyed; two more points then show the tail. */
    private static final double MARGIN = 1.1;

    /** An axis has a slope and a tail at least. */
    private static final int SMALLEST = 3;

    /** Scattered points do better than a tensor whose last coefficients stay above this share of the values. */
    private static final double WORST_IN_FEW = 1e-6;

    private static final double WORST_IN_MANY = 1e-11;

    /** The calls spent on asking whether an unresolved line holds a pole. */
    private static final int POLE_HUNT = 500;

    /** Points of the final check that are called first, so that a fit stopped on the lines has rows all over the box. */
    private static final int OPENING = 32;

    private final Probe probe;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Integer, String> poles = new HashMap<>();
    private final double[] scales;
    private final double[] allowed;

    private List<Evaluation> opening = List.of();

    private record Finding(int axis, int output, Resolution line) {}

    Survey(Probe probe) {
        this.probe = probe;
        this.scales = new double[probe.outputs().size()];
        this.allowed = new double[scales.length];
    }

    /** The sizes of the best tensor that the budget allows; empty if that is not worth having. */
    Optional<int[]> sizes() {
        int d = probe.axes().length;
        int calls = probe.sampler().remaining();
        if (calls < SCANT * d || Math.pow(SMALLEST + 1, d) > calls) {
            return Optional.empty();
        }
        probe.check(Math.min(OPENING, probe.checks()));
        opening = probe.sampler().made();
        int anchors = calls < AMPLE * d ? 1 : ANCHORS.length;
        int perLine = Math.max(SHORTEST_LINE, calls / (LINE_SHARE * d * anchors));
        double worst = d <= 3 ? WORST_IN_FEW : WORST_IN_MANY;
        for (int a = 0; a < anchors; a++) {
            double[] shares = new double[probe.domain().dimension()];
            for (int i = 0; i < shares.length; i++) {
                shares[i] = ANCHORS[a][i % 2] + 0.002 * (i % 7);
            }
            double[] anchor = Design.place(probe.domain(), shares);
            for (int axis : probe.axes()) {
                if (!follow(anchor, axis, perLine) || !isAffordable(sizes(worst))) {
                    huntPoles(anchor, axis);
                    return Optional.empty();
                }
            }
        }
        return DoubleStream.iterate(Math.ulp(1.0), level -> level < 2 * worst, level -> 2 * level)
                .mapToObj(this::sizes)
                .filter(this::isAffordable)
                .findFirst();
    }

    /** The calls that came before the lines. */
    List<Evaluation> opening() {
        return opening;
    }

    /** A sentence for each output that showed a pole. */
    Map<Integer, String> poles() {
        return poles;
    }

    /** The largest error on an output's finished lines, which shows its rounding or its noise. */
    double floor(int output) {
        return lines(output).mapToDouble(Resolution::error).max().orElse(0);
    }

    /** The deviation of an output's noise; 0 if no line met any. */
    double noise(int output) {
        return lines(output)
                .filter(line -> line.end() == End.SLIGHT_NOISE || line.end() == End.RESIDUE)
                .mapToDouble(Resolution::noise)
                .max()
                .orElse(0);
    }

    private Stream<Resolution> lines(int output) {
        return findings.stream()
                .filter(finding -> finding.output == output && finding.line.end() != End.UNFINISHED)
                .map(Finding::line);
    }

    /** Resolves every output along one line; false if one is noisy or fails there. */
    private boolean follow(double[] anchor, int axis, int calls) {
        for (int k = 0; k < scales.length; k++) {
            Optional<Resolution> line = resolve(anchor, axis, k, calls, false);
            if (line.isEmpty() || line.get().end() == End.NOISE) {
                return false;
            }
            findings.add(new Finding(axis, k, line.get()));
            double[] seen = probe.seen(k);
            scales[k] = Vectors.largest(seen);
            allowed[k] = allowance(Moments.of(seen).range());
        }
        return true;
    }

    /** Each axis may use its share of half the tolerance. */
    private double allowance(double range) {
        return SeriesStatement.allowed(probe.settings(), range) / (2 * probe.axes().length);
    }

    private Optional<Resolution> resolve(double[] anchor, int axis, int output, int calls, boolean splitting) {
        Input input = probe.domain().input(axis);
        Goal goal = new Goal(range -> Math.max(allowed[output], allowance(range)), 0, splitting, 0);
        try {
            return Optional.of(Resolver.resolve(
                    probe.line(Probe.along(anchor, axis), output, calls), input.lower(), input.upper(), goal));
        } catch (GapException | BudgetSpentException e) {
            return Optional.empty();
        }
    }

    private void huntPoles(double[] anchor, int axis) {
        for (Finding finding : findings.subList(Math.max(0, findings.size() - scales.length), findings.size())) {
            int k = finding.output;
            if (finding.axis == axis
                    && finding.line.lengthFor(WORST_IN_FEW * scales[k]) > POLE_HUNT
                    && probe.sampler().remaining() > LINE_SHARE * POLE_HUNT) {
                String others = Arrays.stream(probe.axes())
                        .filter(i -> i != axis)
                        .mapToObj(i -> probe.domain().input(i).name() + "=" + Words.of(anchor[i]))
                        .collect(Collectors.joining(", ", " It was met at ", "."));
                resolve(anchor, axis, k, POLE_HUNT, true)
                        .filter(line -> line.end() == End.POLE)
                        .flatMap(line -> line.explain(probe.domain().input(axis).name()))
                        .ifPresent(sentence -> poles.put(k, sentence + others));
            }
        }
    }

    /** The sizes at which coefficients fall under this share of the values, or under what the tolerance needs. */
    private int[] sizes(double share) {
        int[] sizes = new int[probe.domain().dimension()];
        Arrays.setAll(sizes, i -> probe.domain().input(i).isConstant() ? 1 : SMALLEST);
        for (Finding finding : findings) {
            double level = Math.max(
                    share * scales[finding.output], Math.max(allowed[finding.output], noise(finding.output)) / 8);
            sizes[finding.axis] = Math.max(sizes[finding.axis], sizeFor(finding.line.lengthFor(level)));
        }
        return sizes;
    }

    /** The points on an axis whose series has this length. */
    static int sizeFor(double length) {
        return (int) (MARGIN * length + 2);
    }

    private boolean isAffordable(int[] sizes) {
        return points(sizes)
                <= Math.min(ChebyshevGrid.MOST_POINTS, probe.sampler().remaining() - probe.checks());
    }

    static double points(int[] sizes) {
        return Arrays.stream(sizes).asDoubleStream().reduce(1, (a, b) -> a * b);
    }
}
