package dev.ridgeline.analysis;

import dev.ridgeline.analysis.Findings.Extremum;
import dev.ridgeline.analysis.Findings.Sensitivity;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A model's integrals, extrema, roots and sensitivities. The same model always gives the same figures.
 *
 * @param scope what the figures are taken over
 * @param filled roughly what share of the box the data reach; 1 for a model that was checked all over its box
 * @param centre a typical point: the middle of the box, or the row nearest to the data's mean
 */
public record Inspection(Scope scope, double filled, double[] centre, List<Findings> outputs) {
    /** Below this share, a third or more of any figure over the box would be a guess. */
    private static final double ENOUGH = 2.0 / 3;

    public Inspection {
        outputs = List.copyOf(outputs);
    }

    /** The figures over the model's box or, if its data fill little of the box, over the data. */
    public static Inspection of(Model model) {
        double filled = Filling.of(model.box(), model.coverage().anchors());
        return of(model, filled < ENOUGH ? Scope.DATA : Scope.BOX, filled);
    }

    /** The figures over the given scope, however much of the box the data fill. */
    public static Inspection of(Model model, Scope scope) {
        double[][] rows = model.coverage().anchors();
        if (scope == Scope.DATA && rows.length == 0) {
            throw new IllegalArgumentException(
                    "this model keeps no rows of a table, so it has figures only over its box");
        }
        return of(model, scope, Filling.of(model.box(), rows));
    }

    /** Whether the data reach so little of the box that figures over the box are guesses. */
    public boolean sparse() {
        return filled < ENOUGH;
    }

    /** The figures of the output with this name. */
    public Findings output(String name) {
        return named(outputs, Findings::name, "output", name);
    }

    static <T> T named(List<T> all, Function<T, String> nameOf, String kind, String name) {
        return all.stream()
                .filter(one -> nameOf.apply(one).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no " + kind + " '" + name + "'; the " + kind
                        + "s are " + all.stream().map(nameOf).toList()));
    }

    private static Inspection of(Model model, Scope scope, double filled) {
        Space space = new Space(model.box());
        List<Output> outputs = model.outputs();
        if (scope == Scope.BOX) {
            return new Inspection(
                    scope, filled, space.middle(), Parallel.map(outputs.size(), k -> overBox(outputs.get(k), model)));
        }
        KeptRows rows = new KeptRows(model);
        return new Inspection(
                scope,
                filled,
                rows.centre(),
                Parallel.map(outputs.size(), k -> overData(outputs.get(k), model.box(), rows)));
    }

    private static Findings overBox(Output output, Model model) {
        Approximant form = output.form();
        Domain box = model.box();
        Optional<Curve> curve = Curve.of(form, box);
        Anova moments = curve.map(Curve::moments)
                .or(() -> SeriesMoments.of(form, box))
                .orElseGet(() -> SampledMoments.of(form, box));
        List<Extremum> extrema = curve.map(Curve::extrema)
                .orElseGet(() -> Extrema.overBox(form, box, model.coverage().anchors()));
        return new Findings(
                output.name(),
                moments.basis(),
                Optional.of(moments.mean().times(new Space(box).volume())),
                moments.mean(),
                moments.deviation(),
                extrema.get(0),
                extrema.get(1),
                curve.map(Curve::roots),
                sensitivities(moments, box),
                Directions.overBox(form, box));
    }

    private static Findings overData(Output output, Domain box, KeptRows rows) {
        Approximant form = output.form();
        Anova moments = rows.moments(form);
        List<Extremum> extrema = Extrema.among(form, rows.all());
        return new Findings(
                output.name(),
                moments.basis(),
                Optional.empty(),
                moments.mean(),
                moments.deviation(),
                extrema.get(0),
                extrema.get(1),
                Curve.of(form, box).map(Curve::roots),
                sensitivities(moments, box),
                Directions.overRows(form, box, rows.sample()));
    }

    private static List<Sensitivity> sensitivities(Anova moments, Domain box) {
        return IntStream.range(0, box.dimension())
                .mapToObj(i -> new Sensitivity(
                        box.input(i).name(),
                        moments.first().get(i),
                        moments.total().get(i)))
                .toList();
    }
}
