package dev.ridgeline.io.export;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds an ONNX graph of float64 tensors, which are passed around by name. */
final class OnnxGraph {
    /** Stands for the number of points in a declared shape. */
    static final int POINTS = -1;

    private final GraphProto.Builder graph = GraphProto.newBuilder();
    private final Map<TensorProto, String> constants = new HashMap<>();
    private int names;

    OnnxGraph(String name) {
        graph.setName(name);
    }

    /** A graph for the body of a loop, whose names differ from all others. */
    OnnxGraph body() {
        return new OnnxGraph(fresh("loop"));
    }

    GraphProto build() {
        return graph.build();
    }

    /** A name that nothing else has. */
    String fresh(String stem) {
        return graph.getName() + "/" + stem + ++names;
    }

    String input(String name, int... shape) {
        graph.addInput(declared(name, shape));
        return name;
    }

    void output(String name, String tensor, int... shape) {
        graph.addNode(
                NodeProto.newBuilder().setOpType("Identity").addInput(tensor).addOutput(name));
        graph.addOutput(declared(name, shape));
    }

    String node(String type, String... inputs) {
        return node(type, List.of(), inputs);
    }

    String node(String type, List<AttributeProto> attributes, String... inputs) {
        return node(type, attributes, 1, inputs).get(0);
    }

    List<String> node(String type, List<AttributeProto> attributes, int results, String... inputs) {
        List<String> outputs = Stream.generate(() -> fresh(type)).limit(results).toList();
        graph.addNode(NodeProto.newBuilder()
                .setOpType(type)
                .addAllAttribute(attributes)
                .addAllInput(List.of(inputs))
                .addAllOutput(outputs));
        return outputs;
    }

    String asDouble(String tensor) {
        return node("Cast", List.of(attribute("to", TensorProto.DataType.DOUBLE_VALUE)), tensor);
    }

    String asIndex(String tensor) {
        return node("Cast", List.of(attribute("to", TensorProto.DataType.INT64_VALUE)), tensor);
    }

    String concat(int axis, List<String> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : node("Concat", List.of(attribute("axis", axis)), parts.toArray(String[]::new));
    }

    String scalar(double number) {
        return numbers(new double[] {number});
    }

    /** A matrix of one column, which broadcasts over the points. */
    String column(double[] numbers) {
        return numbers(numbers, numbers.length, 1);
    }

    String numbers(double[] numbers, long... shape) {
        ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(numbers);
        return constant(
                TensorProto.newBuilder()
                        .setDataType(TensorProto.DataType.DOUBLE_VALUE)
                        .setRawData(ByteString.copyFrom(bytes)),
                shape);
    }

    /** A list of whole numbers. */
    String integers(int... integers) {
        TensorProto.Builder tensor = TensorProto.newBuilder().setDataType(TensorProto.DataType.INT64_VALUE);
        Arrays.stream(integers).forEach(tensor::addInt64Data);
        return constant(tensor, integers.length);
    }

    private String constant(TensorProto.Builder tensor, long... shape) {
        Arrays.stream(shape).forEach(tensor::addDims);
        return constants.computeIfAbsent(tensor.build(), unseen -> {
            String name = fresh("constant");
            graph.addInitializer(tensor.setName(name));
            return name;
        });
    }

    static AttributeProto attribute(String name, long value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.INT)
                .setI(value)
                .build();
    }

    static AttributeProto attribute(String name, OnnxGraph body) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.GRAPH)
                .setG(body.build())
                .build();
    }

    private static ValueInfoProto declared(String name, int... shape) {
        TensorShapeProto.Builder dimensions = TensorShapeProto.newBuilder();
        for (int length : shape) {
            TensorShapeProto.Dimension.Builder dimension = TensorShapeProto.Dimension.newBuilder();
            dimensions.addDim(length == POINTS ? dimension.setDimParam("points") : dimension.setDimValue(length));
        }
        TypeProto.Tensor.Builder type = TypeProto.Tensor.newBuilder()
                .setElemType(TensorProto.DataType.DOUBLE_VALUE)
                .setShape(dimensions);
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(type))
                .build();
    }
}
