package dev.ridgeline.io.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Differentiates steps in reverse mode, which gives more steps. */
final class Gradient {
    /** The derivative of the result with respect to each step, as far as it has been summed. */
    private final Map<Step, Step> adjoints = new HashMap<>();

    private Gradient() {}

    /** The gradient of a step of one number with respect to the point. */
    static Step of(Step value, Step point) {
        Gradient gradient = new Gradient();
        gradient.add(value, point.fill(1, 1));
        List<Step> order = Step.inOrder(List.of(value));
        for (int s = order.size() - 1; s >= 0; s--) {
            Step adjoint = gradient.adjoints.get(order.get(s));
            if (adjoint != null) {
                gradient.carry(order.get(s), adjoint);
            }
        }
        return gradient.adjoints.getOrDefault(point, point.fill(point.size, 0));
    }

    /** Carries the derivative g with respect to y back to y's operands. */
    private void carry(Step y, Step g) {
        switch (y.operation) {
            case POINT, FILL, STEP, INDICATOR -> {}
            case CONCAT -> {
                int from = 0;
                for (Step part : y.operands) {
                    add(part, g.gather(IntStream.range(from, from + part.size).toArray()));
                    from += part.size;
                }
            }
            case MULTIPLY -> {
                add(y.a(), g.times(y.b()));
                add(y.b(), g.times(y.a()));
            }
            case DIVIDE -> {
                Step share = g.with(Operation.DIVIDE, y.b());
                add(y.a(), share);
                add(y.b(), share.times(y).scale(0, -1));
            }
            default -> add(y.a(), through(y, y.a(), g));
        }
    }

    /** The chain rule for y, a function of a alone. */
    private static Step through(Step y, Step a, Step g) {
        return switch (y.operation) {
            case AFFINE -> g.to(Operation.PULLBACK, a.size, y.tables.get(0));
            case DOT -> g.to(Operation.SPREAD, a.size, y.tables.get(0));
            case RESCALE -> g.rescale(new double[a.size], y.tables.get(1).numbers());
            case SCALE -> scaled(g, y.scalars.get(1));
            case GATHER -> g.to(Operation.SCATTER, a.size, y.tables.get(0));
            case BASIS -> {
                int[] elements = IntStream.range(0, y.size).map(k -> k % a.size).toArray();
                yield g.times(a.to(Operation.SLOPES, y.size))
                        .to(Operation.SCATTER, a.size, Table.indices("indices", elements));
            }
            case PIECES -> g.times(Pieces.of(y).derivative().at(a));
            case TANH -> g.with(Operation.UNTANH, y);
            case EXP, DECAY -> g.times(y);
            case LOG -> g.with(Operation.DIVIDE, a);
            case SQRT -> g.with(Operation.DIVIDE, y).scale(0, 0.5);
            case SIN -> g.times(a.map(Operation.COS));
            case RELU -> g.times(y.map(Operation.INDICATOR).scale(1, -1));
            case CLAMP -> g.times(a.with(Operation.ADD, y.scale(0, -1)).map(Operation.INDICATOR));
            case ABS -> g;
            default -> throw new IllegalStateException(y.operation + " belongs to a gradient, not to a value");
        };
    }

    /** Merges a factor with the one before it. */
    private static Step scaled(Step g, double factor) {
        return g.operation == Operation.SCALE && g.scalars.get(0) == 0
                ? g.a().scale(0, g.scalars.get(1) * factor)
                : g.scale(0, factor);
    }

    private void add(Step step, Step term) {
        adjoints.merge(step, term, (sum, more) -> sum.with(Operation.ADD, more));
    }
}
