package dev.ridgeline.io.export;

import dev.ridgeline.internal.linalg.Matrices;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** One array operation of an export, which gives a vector of {@link #size} numbers per point. Compared by identity. */
final class Step {
    final Operation operation;
    final int size;
    final List<Step> operands;
    final List<Table> tables;
    final List<Double> scalars;

    Step(Operation operation, int size, List<Step> operands, List<Table> tables, Double... scalars) {
        this.operation = operation;
        this.size = size;
        this.operands = operands;
        this.tables = tables;
        this.scalars = List.of(scalars);
    }

    static Step point(int size) {
        return new Step(Operation.POINT, size, List.of(), List.of());
    }

    static Step concat(List<Step> parts) {
        int size = parts.stream().mapToInt(part -> part.size).sum();
        return parts.size() == 1 ? parts.get(0) : new Step(Operation.CONCAT, size, parts, List.of());
    }

    /** The first operand. */
    Step a() {
        return operands.get(0);
    }

    /** The second operand. */
    Step b() {
        return operands.get(1);
    }

    /** An operation on this step that gives another size. */
    Step to(Operation next, int newSize, Table... constants) {
        return new Step(next, newSize, List.of(this), List.of(constants));
    }

    /** A function of each element. */
    Step map(Operation function) {
        return to(function, size);
    }

    /** A function of each pair of elements. */
    Step with(Operation function, Step other) {
        return new Step(function, size, List.of(this, other), List.of());
    }

    Step times(Step other) {
        return with(Operation.MULTIPLY, other);
    }

    /** A constant vector, for as many points as this step has. */
    Step fill(int length, double value) {
        return new Step(Operation.FILL, length, List.of(this), List.of(), value);
    }

    /** {@code weights * this + biases}, with one row of weights per result. */
    Step affine(double[][] weights, double[] biases) {
        if (biases.length == 1) {
            return new Step(Operation.DOT, 1, List.of(this), List.of(Table.of("weights", weights[0])), biases[0]);
        }
        Table byOperand = Table.matrix("weights", Matrices.transposed(weights, size));
        return to(Operation.AFFINE, biases.length, byOperand, Table.of("biases", biases));
    }

    Step dot(double[] weights, double bias) {
        return affine(new double[][] {weights}, new double[] {bias});
    }

    Step scale(double centre, double factor) {
        return centre == 0 && factor == 1
                ? this
                : new Step(Operation.SCALE, size, List.of(this), List.of(), centre, factor);
    }

    Step rescale(double[] centres, double[] factors) {
        return IntStream.range(0, size).allMatch(i -> centres[i] == centres[0] && factors[i] == factors[0])
                ? scale(centres[0], factors[0])
                : to(Operation.RESCALE, size, Table.of("centres", centres), Table.of("factors", factors));
    }

    Step gather(int[] indices) {
        if (operation == Operation.GATHER) {
            int[] earlier = tables.get(0).asIndices();
            return a().gather(Arrays.stream(indices).map(i -> earlier[i]).toArray());
        }
        return Arrays.equals(indices, IntStream.range(0, size).toArray())
                ? this
                : to(Operation.GATHER, indices.length, Table.indices("indices", indices));
    }

    /** The steps that some results need, each after its operands. */
    static List<Step> inOrder(List<Step> results) {
        Set<Step> order = new LinkedHashSet<>();
        Deque<Step> pending = new ArrayDeque<>(results);
        while (!pending.isEmpty()) {
            Optional<Step> missing = pending.getFirst().operands.stream()
                    .filter(operand -> !order.contains(operand))
                    .findFirst();
            missing.ifPresentOrElse(pending::push, () -> order.add(pending.pop()));
        }
        return List.copyOf(order);
    }
}
