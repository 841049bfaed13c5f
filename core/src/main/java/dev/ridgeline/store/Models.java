package dev.ridgeline.store;

import static dev.ridgeline.store.Field.ofFigure;
import static dev.ridgeline.store.Field.ofFigures;

import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Turns a model's domain, outputs, error statements and provenance into a {@link Json} tree, and back. */
final class Models {
    private Models() {}

    static Map<String, Object> write(Model model) {
        return Json.object(
                "provenance", writeProvenance(model.provenance()),
                "domain", writeDomain(model.domain()),
                "box", writeDomain(model.box()),
                "outputs", model.outputs().stream().map(Models::writeOutput).toList(),
                "anchors", Arrays.asList(model.coverage().anchors()));
    }

    static Model read(Field root) {
        Domain domain = readDomain(root.get("domain"));
        Domain box = readDomain(root.get("box"));
        List<Output> outputs = root.get("outputs").list(Models::readOutput);
        if (outputs.stream().map(Output::name).distinct().count() < outputs.size()) {
            throw root.get("outputs").fault("repeats a name");
        }
        Field anchors = root.get("anchors");
        Coverage coverage = anchors.build(() -> new Coverage(box, anchors.matrix()));
        return root.build(() -> new Model(domain, box, outputs, coverage, readProvenance(root.get("provenance"))));
    }

    /** The seed is a string, since many JSON tools round whole numbers above 2^53. */
    private static Map<String, Object> writeProvenance(Provenance provenance) {
        return Json.object(
                "ridgeline", provenance.version(),
                "options", provenance.options(),
                "seed", Long.toString(provenance.seed()),
                "evaluations", provenance.evaluations(),
                "digest", provenance.digest());
    }

    private static Provenance readProvenance(Field provenance) {
        Field seed = provenance.get("seed");
        return new Provenance(
                provenance.get("ridgeline").text(),
                provenance.get("options").texts(),
                seed.build(() -> Long.valueOf(seed.text())),
                provenance.get("evaluations").count(),
                provenance.get("digest").text());
    }

    private static List<?> writeDomain(Domain domain) {
        return domain.inputs().stream()
                .map(input -> input.isCategory()
                        ? Json.object("name", input.name(), "levels", input.levels())
                        : Json.object("name", input.name(), "lower", input.lower(), "upper", input.upper()))
                .toList();
    }

    private static Domain readDomain(Field domain) {
        return domain.build(() -> new Domain(domain.list(input -> input.has("levels")
                ? Input.category(input.get("name").text(), input.get("levels").list(Field::text))
                : Input.numeric(
                        input.get("name").text(),
                        input.get("lower").number(),
                        input.get("upper").number()))));
    }

    private static Map<String, Object> writeOutput(Output output) {
        return Json.object(
                "name", output.name(),
                "method", output.method(),
                "verdict", Words.of(output.verdict()),
                "accuracy", writeAccuracy(output.accuracy()),
                "form", Forms.write(output.form()),
                "evidence", writeEvidence(output.evidence()));
    }

    private static Output readOutput(Field output) {
        return new Output(
                output.get("name").text(),
                Forms.read(output.get("form")),
                output.get("method").text(),
                output.get("verdict").word(Verdict.class),
                readAccuracy(output.get("accuracy")),
                readEvidence(output.get("evidence")));
    }

    private static Map<String, Object> writeAccuracy(Accuracy accuracy) {
        return Json.object(
                "rmse", ofFigure(accuracy.rmse()),
                "maxError", ofFigure(accuracy.maxError()),
                "basis", Words.of(accuracy.basis()),
                "points", accuracy.points(),
                "spread", ofFigure(accuracy.spread()),
                "range", ofFigure(accuracy.range()),
                "noise", ofFigure(accuracy.noise()),
                "band", writeBand(accuracy.band()));
    }

    private static Accuracy readAccuracy(Field accuracy) {
        return new Accuracy(
                accuracy.get("rmse").figure(),
                accuracy.get("maxError").figure(),
                readBand(accuracy.get("band")),
                accuracy.get("basis").word(Accuracy.Basis.class),
                accuracy.get("points").count(),
                accuracy.get("spread").figure(),
                accuracy.get("range").figure(),
                accuracy.get("noise").figure());
    }

    private static Map<String, Object> writeBand(Band band) {
        return Json.object(
                "level", ofFigure(band.level()),
                "halfWidth", ofFigure(band.halfWidth()),
                "logarithmic", band.logarithmic(),
                "reach", ofFigure(band.reach()),
                "ceiling", ofFigure(band.ceiling()));
    }

    private static Band readBand(Field band) {
        return new Band(
                band.get("level").figure(),
                band.get("halfWidth").figure(),
                band.get("logarithmic").flag(),
                band.get("reach").figure(),
                band.get("ceiling").figure());
    }

    private static Map<String, Object> writeEvidence(Evidence evidence) {
        List<?> candidates = evidence.candidates().stream()
                .map(tried -> Json.object(
                        "name", tried.name(), "parameters", tried.parameters(), "rmse", ofFigure(tried.rmse())))
                .toList();
        List<?> hessianError =
                Arrays.stream(evidence.hessianError()).map(Field::ofFigures).toList();
        return Json.object(
                "reason", evidence.reason(),
                "notes", evidence.notes(),
                "candidates", candidates,
                "history", ofFigures(evidence.history()),
                "actual", ofFigures(evidence.actual()),
                "predicted", ofFigures(evidence.predicted()),
                "gradientError", ofFigures(evidence.gradientError()),
                "hessianError", hessianError);
    }

    private static Evidence readEvidence(Field evidence) {
        return evidence.build(() -> new Evidence(
                evidence.get("reason").text(),
                evidence.get("notes").list(Field::text),
                evidence.get("candidates")
                        .list(tried -> new Evidence.Candidate(
                                tried.get("name").text(),
                                tried.get("parameters").count(),
                                tried.get("rmse").figure())),
                evidence.get("history").figures(),
                evidence.get("actual").figures(),
                evidence.get("predicted").figures(),
                evidence.get("gradientError").figures(),
                evidence.get("hessianError").list(Field::figures).toArray(double[][]::new)));
    }
}
