package dev.ridgeline.cli;

import static dev.ridgeline.cli.Console.object;

import dev.ridgeline.analysis.Estimate;
import dev.ridgeline.analysis.Findings;
import dev.ridgeline.analysis.Inspection;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@code inspect --json} prints. */
final class InspectionJson {
    private final Domain box;

    private InspectionJson(Domain box) {
        this.box = box;
    }

    /** A figure that does not exist is null, so that scripts still find its key. */
    static Map<String, Object> of(Model model, Inspection inspection) {
        InspectionJson json = new InspectionJson(model.box());
        Provenance made = model.provenance();
        return object(
                "method", model.method(),
                "parameters", model.parameters(),
                "verdict", model.verdict().toString(),
                "provenance",
                        object(
                                "version", made.version(),
                                "options", made.options(),
                                "seed", made.seed(),
                                "evaluations", made.evaluations(),
                                "digest", made.digest()),
                "inputs",
                        model.box().inputs().stream().map(InspectionJson::input).toList(),
                "over", inspection.scope().toString(),
                "filled", inspection.filled(),
                "outputs",
                        model.outputs().stream()
                                .map(output -> json.output(output, inspection.output(output.name())))
                                .toList());
    }

    private static Map<String, Object> input(Input input) {
        return input.isCategory()
                ? object("name", input.name(), "levels", input.levels())
                : object("name", input.name(), "lower", input.lower(), "upper", input.upper());
    }

    private Map<String, @Nullable Object> output(Output output, Findings found) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>(object(
                "name", output.name(),
                "model", output.form().summary(),
                "verdict", output.verdict().toString(),
                "rmse", output.accuracy().rmse(),
                "maxError", output.accuracy().maxError(),
                "basis", found.basis().toString()));
        json.putAll(averages(found, Estimate::value));
        json.put("min", extremum(found.minimum()));
        json.put("max", extremum(found.maximum()));
        found.roots().ifPresent(roots -> json.put("roots", roots));
        json.put("directions", found.directions().stream().map(this::direction).toList());
        json.put("standardErrors", averages(found, Estimate::error));
        Evidence evidence = output.evidence();
        if (evidence.gradientError().length > 0 && evidence.hessianError().length > 0) {
            json.put("gradientError", byInput(i -> evidence.gradientError()[i]));
            json.put("hessianError", byInput(i -> byInput(k -> evidence.hessianError()[i][k])));
        }
        return json;
    }

    /** The figures that are averages, or their standard errors. */
    private Map<String, @Nullable Object> averages(Findings found, Function<Estimate, Double> part) {
        List<Findings.Sensitivity> indices = found.sensitivities();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("integral", found.integral().map(part).orElse(null));
        json.put("mean", part.apply(found.mean()));
        json.put("std", part.apply(found.deviation()));
        json.put(
                "sobol",
                object(
                        "first", byInput(i -> part.apply(indices.get(i).first())),
                        "total", byInput(i -> part.apply(indices.get(i).total()))));
        return json;
    }

    private Map<String, Object> extremum(Findings.Extremum extremum) {
        double[] x = extremum.at();
        return object(
                "value", extremum.value(),
                "at",
                        byInput(i -> box.input(i).isCategory()
                                ? box.input(i).levels().get((int) x[i])
                                : x[i]));
    }

    private Map<String, Object> direction(Findings.Direction direction) {
        return object(
                "share", direction.share().value(),
                "standardError", direction.share().error(),
                "vector", byInput(i -> direction.vector()[i]));
    }

    private Map<String, Object> byInput(IntFunction<Object> value) {
        Map<String, Object> json = new LinkedHashMap<>();
        IntStream.range(0, box.dimension()).forEach(i -> json.put(box.input(i).name(), value.apply(i)));
        return json;
    }
}
