package dev.ridgeline.model;

import java.util.Arrays;
import java.util.List;

/**
 * One array operation in the description of a form. A node stands for a vector of {@link #size} numbers per point.
 * Nodes may be shared, and are compared by identity where that matters.
 */
public sealed interface Node {
    int size();

    /** The point at which the form is evaluated. */
    record Point(int size) implements Node {}

    /** The matrix product {@code weights * x + biases}. */
    record Affine(Node x, double[][] weights, double[] biases) implements Node {
        @Override
        public int size() {
            return biases.length;
        }
    }

    /** Each {@code (x[i] - centres[i]) * factors[i]}. */
    record Rescale(Node x, double[] centres, double[] factors) implements Node {
        @Override
        public int size() {
            return centres.length;
        }
    }

    /** Each {@code x[indices[i]]}. */
    record Gather(Node x, int[] indices) implements Node {
        @Override
        public int size() {
            return indices.length;
        }
    }

    /** The parts, end to end. */
    record Concat(List<Node> parts) implements Node {
        @Override
        public int size() {
            return parts.stream().mapToInt(Node::size).sum();
        }
    }

    /** A function of each element. */
    record Apply(Node x, Unary function) implements Node {
        @Override
        public int size() {
            return x.size();
        }
    }

    /** The product, element by element, of two vectors of one size. */
    record Product(Node a, Node b) implements Node {
        @Override
        public int size() {
            return a.size();
        }
    }

    /** T_0 to T_degree of the first element, then of the second, and so on. */
    record ChebyshevBasis(Node x, int degree) implements Node {
        @Override
        public int size() {
            return x.size() * (degree + 1);
        }
    }

    /** The squared distance from x to each centre. */
    record SquaredDistances(Node x, double[][] centres) implements Node {
        @Override
        public int size() {
            return centres.length;
        }
    }

    /** The functions that {@link Apply} offers. */
    enum Unary {
        TANH,
        LOGISTIC,
        RELU,
        SIN,
        EXP,
        LOG,
        SQRT,
        RECIPROCAL,
        /** Limits to [-1, 1]. */
        CLAMP,
        /** 1 from zero upward, else 0; it has no derivative. */
        STEP,
        /** 1 at zero, else 0; it has no derivative. */
        IS_ZERO
    }

    default Node apply(Unary function) {
        return new Apply(this, function);
    }

    /** Each {@code (x[i] - centre) * factor}. */
    default Node rescale(double centre, double factor) {
        double[] centres = new double[size()];
        double[] factors = new double[size()];
        Arrays.fill(centres, centre);
        Arrays.fill(factors, factor);
        return new Rescale(this, centres, factors);
    }

    /** The single number {@code weights . x + bias}. */
    default Node weigh(double[] weights, double bias) {
        return new Affine(this, new double[][] {weights}, new double[] {bias});
    }
}
