package dev.ridgeline.io.export;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Node;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns a form's description into steps. Sums run in the library's order, and distances, quotients and exponentials are
 * formed as it forms them, because large weights that cancel would magnify any difference in rounding.
 */
final class Lowering {
    private final IdentityHashMap<Node, Step> done = new IdentityHashMap<>();
    private final Step point;

    private Lowering(Step point) {
        this.point = point;
    }

    /** The step that gives a form's value at a point. */
    static Step of(Approximant form, Step point) {
        return new Lowering(point).lower(form.describe(new Node.Point(point.size)));
    }

    private Step lower(Node node) {
        Step step = done.get(node);
        if (step == null) {
            step = translate(node);
            done.put(node, step);
        }
        return step;
    }

    private Step translate(Node node) {
        if (node instanceof Node.Point) {
            return point;
        }
        if (node instanceof Node.Affine affine) {
            return Pieces.recognise(affine, this::lower)
                    .or(() -> Factoring.recognise(affine, this::lower))
                    .orElseGet(() -> lower(affine.x()).affine(affine.weights(), affine.biases()));
        }
        if (node instanceof Node.Rescale rescale) {
            return lower(rescale.x()).rescale(rescale.centres(), rescale.factors());
        }
        if (node instanceof Node.Gather gather) {
            return lower(gather.x()).gather(gather.indices());
        }
        if (node instanceof Node.Concat concat) {
            return Step.concat(concat.parts().stream().map(this::lower).toList());
        }
        if (node instanceof Node.Apply apply) {
            return apply(apply);
        }
        if (node instanceof Node.Product product) {
            return product.b() instanceof Node.Apply divisor && divisor.function() == Node.Unary.RECIPROCAL
                    ? lower(product.a()).with(Operation.DIVIDE, lower(divisor.x()))
                    : lower(product.a()).times(lower(product.b()));
        }
        if (node instanceof Node.ChebyshevBasis basis) {
            return basis(lower(basis.x()), basis.degree() + 1);
        }
        Node.SquaredDistances distances = (Node.SquaredDistances) node;
        return distances(lower(distances.x()), distances.centres());
    }

    private Step apply(Node.Apply apply) {
        Step x = lower(apply.x());
        return switch (apply.function()) {
            case TANH -> x.map(Operation.TANH);
            case LOGISTIC -> x.scale(0, 0.5).map(Operation.TANH).scale(-1, 0.5);
            case RELU -> x.map(Operation.RELU);
            case SIN -> x.map(Operation.SIN);
            case EXP -> x.map(sign(apply.x()) < 0 ? Operation.DECAY : Operation.EXP);
            case LOG -> x.map(Operation.LOG);
            case SQRT -> x.map(Operation.SQRT);
            case RECIPROCAL -> point.fill(x.size, 1).with(Operation.DIVIDE, x);
            case CLAMP -> x.map(Operation.CLAMP);
            case STEP -> x.map(Operation.STEP);
            case IS_ZERO -> x.map(Operation.INDICATOR);
        };
    }

    /** 1 if no element can be negative, -1 if none can be positive, and 0 if that is not plain. */
    private static int sign(Node node) {
        if (node instanceof Node.Product product) {
            return sign(product.a()) * sign(product.b());
        }
        if (node instanceof Node.Rescale rescale) {
            boolean turns = sign(rescale.x()) > 0
                    && Arrays.stream(rescale.centres()).allMatch(centre -> centre <= 0)
                    && Arrays.stream(rescale.factors()).allMatch(factor -> factor < 0);
            return turns ? -1 : 0;
        }
        if (node instanceof Node.Apply apply) {
            return switch (apply.function()) {
                case SQRT -> 1;
                case RECIPROCAL -> sign(apply.x());
                default -> 0;
            };
        }
        return node instanceof Node.SquaredDistances ? 1 : 0;
    }

    /** The recurrence runs degree by degree over all elements, and the description wants element by element. */
    private static Step basis(Step x, int length) {
        return x.to(Operation.BASIS, x.size * length)
                .gather(IntStream.range(0, x.size * length)
                        .map(k -> k % length * x.size + k / length)
                        .toArray());
    }

    /** Each -2 c.x + |c|^2 + |x|^2, as one matrix times (x, 1, |x|^2). */
    private static Step distances(Step x, double[][] centres) {
        int d = x.size;
        Step tail = x.times(x).affine(new double[][] {new double[d], Vectors.filled(d, 1)}, new double[] {1, 0});
        double[][] weights = new double[centres.length][d + 2];
        for (int c = 0; c < centres.length; c++) {
            for (int i = 0; i < d; i++) {
                weights[c][i] = -2 * centres[c][i];
                weights[c][d] += centres[c][i] * centres[c][i];
            }
            weights[c][d + 1] = 1;
        }
        return Step.concat(List.of(x, tail))
                .affine(weights, new double[centres.length])
                .map(Operation.ABS);
    }
}
