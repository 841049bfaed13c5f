package dev.ridgeline.io.export;

import static dev.ridgeline.io.export.OnnxGraph.POINTS;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.jr.ob.JSON;

/** Writes an ONNX model from x, with a row per point, to y and perhaps the gradient. Rows outside the domain get NaN. */
final class Onnx {
    /** The oldest operator set that has all that is needed, and the file version that goes with it. */
    private static final int OPSET = 14;

    private static final int IR_VERSION = 7;

    /** ONNX Runtime's Java binding garbles four-byte UTF-8 in metadata. */
    private static final JSON ASCII = JSON.builder(JsonFactory.builder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build())
            .build();

    private Onnx() {}

    static byte[] bytes(Model model, boolean withGradient) {
        int d = model.domain().dimension();
        int outputs = model.outputs().size();
        OnnxGraph graph = new OnnxGraph("surrogate");
        String x = graph.node("Transpose", graph.input("x", POINTS, d));
        Step point = Step.point(d);
        OnnxSteps steps = new OnnxSteps(graph, point, x);
        String inside = inside(graph, x, model.domain());
        Function<Stream<Step>, String> byRow = results -> graph.node(
                "Transpose",
                graph.node(
                        "Where", inside, graph.concat(0, results.map(steps::add).toList()), graph.scalar(Double.NaN)));

        List<Routine> routines = Routine.of(model, point);
        graph.output("y", byRow.apply(routines.stream().map(Routine::value)), POINTS, outputs);
        if (withGradient) {
            String flat = byRow.apply(routines.stream().map(Routine::gradient));
            graph.output("gradient", graph.node("Reshape", flat, graph.integers(0, outputs, d)), POINTS, outputs, d);
        }
        Domain domain = model.domain();
        return ModelProto.newBuilder()
                .setIrVersion(IR_VERSION)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain("").setVersion(OPSET))
                .setProducerName("Ridgeline")
                .setProducerVersion(Provenance.VERSION)
                .addMetadataProps(entry("inputs", domain.names()))
                .addMetadataProps(entry(
                        "outputs", model.outputs().stream().map(Output::name).toList()))
                .addMetadataProps(entry("lower", domain.lower()))
                .addMetadataProps(entry("upper", domain.upper()))
                .addMetadataProps(entry(
                        "levels", domain.inputs().stream().map(Input::levels).toList()))
                .setGraph(graph.build())
                .build()
                .toByteArray();
    }

    /** One row that says which points the domain contains: those that moving into it leaves where they are. */
    private static String inside(OnnxGraph graph, String x, Domain domain) {
        String nearest =
                graph.node("Min", graph.node("Max", x, graph.column(domain.lower())), graph.column(domain.upper()));
        String moves = graph.node("Sub", nearest, x);
        int[] categories = IntStream.range(0, domain.dimension())
                .filter(i -> domain.input(i).isCategory())
                .toArray();
        if (categories.length > 0) {
            String levels = graph.node("Gather", x, graph.integers(categories));
            moves = graph.concat(0, List.of(moves, graph.node("Sub", graph.node("Round", levels), levels)));
        }
        return graph.node(
                "Equal", graph.node("ReduceSum", graph.node("Abs", moves), graph.integers(0)), graph.scalar(0));
    }

    private static StringStringEntryProto entry(String key, Object value) {
        return StringStringEntryProto.newBuilder()
                .setKey(key)
                .setValue(ASCII.asString(value))
                .build();
    }
}
