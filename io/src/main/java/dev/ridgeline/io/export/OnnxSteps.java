package dev.ridgeline.io.export;

import static dev.ridgeline.io.export.OnnxGraph.POINTS;
import static dev.ridgeline.io.export.OnnxGraph.attribute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Adds steps to an ONNX graph. A step's tensor has a row per element and a column per point. */
final class OnnxSteps {
    private final OnnxGraph graph;
    private final Map<Step, String> tensors = new HashMap<>();

    /** Steps that start from this tensor for the point. */
    OnnxSteps(OnnxGraph graph, Step point, String tensor) {
        this.graph = graph;
        tensors.put(point, tensor);
    }

    /** Adds whatever a result still needs, and returns its tensor. */
    String add(Step result) {
        Step.inOrder(List.of(result)).forEach(step -> tensors.computeIfAbsent(step, this::translate));
        return Objects.requireNonNull(tensors.get(result));
    }

    private String translate(Step step) {
        List<String> operands = step.operands.stream().map(tensors::get).toList();
        String a = operands.get(0);
        String b = operands.get(operands.size() - 1);
        return switch (step.operation) {
            case POINT -> throw new IllegalStateException("these steps start from another point");
            case FILL -> filled(a, step.size, step.scalars.get(0));
            case AFFINE -> {
                double[] biases = step.tables.get(1).numbers();
                String[] inputs = Arrays.stream(biases).allMatch(bias -> bias == 0)
                        ? new String[] {matrix(step, step.a().size), a}
                        : new String[] {matrix(step, step.a().size), a, graph.column(biases)};
                yield graph.node("Gemm", List.of(attribute("transA", 1)), inputs);
            }
            case PULLBACK -> graph.node("MatMul", matrix(step, step.size), a);
            case DOT -> graph.node("Gemm", matrix(step, 1), a, graph.column(new double[] {step.scalars.get(0)}));
            case SPREAD -> graph.node("Mul", column(step, 0), a);
            case RESCALE -> graph.node("Mul", graph.node("Sub", a, column(step, 0)), column(step, 1));
            case SCALE -> scaled(a, step.scalars.get(0), step.scalars.get(1));
            case GATHER ->
                graph.node("Gather", a, graph.integers(step.tables.get(0).asIndices()));
            case SCATTER -> scattered(a, step);
            case CONCAT -> graph.concat(0, operands);
            case BASIS -> recurrence(a, filled(a, step.a().size, 1), a, step);
            case SLOPES -> slopes(a, step);
            case PIECES -> pieces(a, Pieces.of(step));
            case ADD -> graph.node("Add", a, b);
            case MULTIPLY -> graph.node("Mul", a, b);
            case DIVIDE -> graph.node("Div", a, b);
            case UNTANH -> graph.node("Mul", a, graph.node("Sub", graph.scalar(1), graph.node("Mul", b, b)));
            case TANH -> graph.node("Tanh", a);
            case EXP, DECAY -> graph.node("Exp", a);
            case LOG -> graph.node("Log", a);
            case SQRT -> graph.node("Sqrt", a);
            case SIN -> graph.node("Sin", a);
            case COS -> graph.node("Cos", a);
            case RELU -> graph.node("Relu", a);
            case CLAMP -> graph.node("Clip", a, graph.scalar(-1), graph.scalar(1));
            case ABS -> graph.node("Abs", a);
            case STEP -> graph.asDouble(graph.node("GreaterOrEqual", a, graph.scalar(0)));
            case INDICATOR -> graph.asDouble(graph.node("Equal", a, graph.scalar(0)));
        };
    }

    private String matrix(Step step, int rows) {
        return graph.numbers(
                step.tables.get(0).numbers(), rows, step.tables.get(0).length() / rows);
    }

    private String column(Step step, int table) {
        return graph.column(step.tables.get(table).numbers());
    }

    private String filled(String like, int rows, double value) {
        String points = graph.node("Gather", graph.node("Shape", like), graph.integers(1));
        return graph.node("Expand", graph.scalar(value), graph.concat(0, List.of(graph.integers(rows), points)));
    }

    private String scaled(String a, double centre, double factor) {
        String shifted = centre == 0 ? a : graph.node("Sub", a, graph.scalar(centre));
        return factor == 1 ? shifted : graph.node("Mul", shifted, graph.scalar(factor));
    }

    /** A product with a matrix of zeros and ones, which the runtime works out once when it loads the graph. */
    private String scattered(String a, Step step) {
        String targets =
                graph.column(IntStream.range(0, step.size).asDoubleStream().toArray());
        return graph.node("MatMul", graph.asDouble(graph.node("Equal", targets, matrix(step, 1))), a);
    }

    /** The rows of next = 2 t last - before, from two starting rows until the step is full. */
    private String recurrence(String t, String first, String second, Step step) {
        int length = step.size / step.a().size;
        String twice = graph.node("Add", t, t);
        List<String> rows = new ArrayList<>(List.of(first, second));
        for (int n = 2; n < length; n++) {
            rows.add(graph.node("Sub", graph.node("Mul", twice, rows.get(n - 1)), rows.get(n - 2)));
        }
        return graph.concat(0, rows.subList(0, length));
    }

    /** The slope of T_n is n U_(n-1). */
    private String slopes(String t, Step step) {
        int d = step.a().size;
        double[] degrees =
                IntStream.range(0, step.size).map(k -> k / d).asDoubleStream().toArray();
        return graph.node("Mul", recurrence(t, filled(t, d, 0), filled(t, d, 1), step), graph.column(degrees));
    }

    /** Clenshaw's recurrence as a Scan over the degrees, so that neither graph nor memory grows with their number. */
    private String pieces(String x, Pieces pieces) {
        int count = pieces.starts().length;
        UnaryOperator<String> own = UnaryOperator.identity();
        OnnxGraph body = graph.body();
        String next = body.input(body.fresh("next"), 1, POINTS);
        String after = body.input(body.fresh("after"), 1, POINTS);
        String coefficient = body.input(body.fresh("coefficients"), count);
        if (count > 1) {
            String starts = graph.column(Arrays.copyOfRange(pieces.starts(), 1, count));
            String passed = graph.asDouble(graph.node("GreaterOrEqual", x, starts));
            String piece = graph.asIndex(graph.node("ReduceSum", passed, graph.integers(0)));
            own = table -> graph.node("Gather", table, piece);
            coefficient = body.node("Gather", coefficient, piece);
        }
        String t = graph.node(
                "Mul",
                graph.node("Sub", x, own.apply(graph.numbers(pieces.centres(), count))),
                own.apply(graph.numbers(pieces.factors(), count)));
        String twice = graph.node("Add", t, t);
        String current = body.node("Add", body.node("Mul", twice, next), body.node("Sub", coefficient, after));
        body.output(body.fresh("current"), current, 1, POINTS);
        body.output(body.fresh("last"), next, 1, POINTS);
        String zero = filled(x, 1, 0);
        List<String> ends = graph.node(
                "Scan",
                List.of(attribute("body", body), attribute("num_scan_inputs", 1)),
                2,
                zero,
                zero,
                falling(pieces));
        return graph.node("Sub", ends.get(0), graph.node("Mul", t, ends.get(1)));
    }

    /** A row per degree, highest first, and a column per piece. */
    private String falling(Pieces pieces) {
        int count = pieces.starts().length;
        int length =
                pieces.coefficients().stream().mapToInt(c -> c.length).max().orElseThrow();
        double[] table = new double[length * count];
        for (int p = 0; p < count; p++) {
            double[] series = pieces.coefficients().get(p);
            for (int n = 0; n < series.length; n++) {
                table[(length - 1 - n) * count + p] = series[n];
            }
        }
        return graph.numbers(table, length, count);
    }
}
