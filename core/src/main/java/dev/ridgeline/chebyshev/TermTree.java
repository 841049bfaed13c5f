package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Arithmetic;
import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.model.Jet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The terms of a series, nested as in Horner's rule so that each costs one multiply-add. A node is one factor T_n(x_i),
 * times its coefficient plus its children. A node's children are neighbours in the arrays, the childless ones first.
 *
 * <p>The basis holds T_0 to the highest T_n of the first input, then of the second, and so on.
 */
final class TermTree {
    private final int[] starts;
    private final int[] axis;
    private final int[] row;
    private final double[] coefficient;
    private final int[] firstChild;
    private final int[] firstBranch;
    private final int depth;

    private static final class Draft {
        final Map<Integer, Draft> children = new TreeMap<>();
        int axis;
        int row;
        double coefficient;
    }

    TermTree(int[][] degrees, double[] coefficients, int[] highest) {
        starts = new int[highest.length + 1];
        for (int i = 0; i < highest.length; i++) {
            starts[i + 1] = Math.addExact(starts[i], highest[i] + 1);
        }
        List<Draft> nodes = new ArrayList<>(List.of(new Draft()));
        int deepest = 0;
        for (int t = 0; t < degrees.length; t++) {
            Draft node = nodes.get(0);
            int factors = 0;
            for (int i = 0; i < highest.length; i++) {
                if (degrees[t][i] > 0) {
                    node = node.children.computeIfAbsent(starts[i] + degrees[t][i], key -> new Draft());
                    node.axis = i;
                    node.row = starts[i] + degrees[t][i];
                    factors++;
                }
            }
            node.coefficient += coefficients[t];
            deepest = Math.max(deepest, factors);
        }
        depth = deepest;
        IntStream.Builder children = IntStream.builder();
        IntStream.Builder branches = IntStream.builder();
        for (int k = 0; k < nodes.size(); k++) {
            Collection<Draft> below = nodes.get(k).children.values();
            children.add(nodes.size());
            below.stream().filter(child -> child.children.isEmpty()).forEach(nodes::add);
            branches.add(nodes.size());
            below.stream().filter(child -> !child.children.isEmpty()).forEach(nodes::add);
        }
        firstChild = children.add(nodes.size()).build().toArray();
        firstBranch = branches.build().toArray();
        axis = nodes.stream().mapToInt(node -> node.axis).toArray();
        row = nodes.stream().mapToInt(node -> node.row).toArray();
        coefficient = nodes.stream().mapToDouble(node -> node.coefficient).toArray();
    }

    /** Where an input's T_0 is in the basis. */
    int start(int input) {
        return starts[input];
    }

    int basisSize() {
        return starts[starts.length - 1];
    }

    /** The most factors in a term. */
    int depth() {
        return depth;
    }

    /** The series at one point. */
    double sum(double[] basis) {
        return sum(0, basis);
    }

    private double sum(int node, double[] basis) {
        double sum = coefficient[node];
        for (int c = firstChild[node]; c < firstBranch[node]; c++) {
            sum = Arithmetic.fma(coefficient[c], basis[row[c]], sum);
        }
        for (int c = firstBranch[node]; c < firstChild[node + 1]; c++) {
            sum = Arithmetic.fma(sum(c, basis), basis[row[c]], sum);
        }
        return sum;
    }

    /** The series on a block. */
    void sum(double[][] basis, int count, double[] values, Scratch scratch) {
        new Walk(basis, count, scratch).sum(0, 0, values);
    }

    /** The series on a block; its gradient is added to {@code gradients}. */
    void differentiate(
            double[][] basis, double[][] slopes, int count, double[] values, double[][] gradients, Scratch scratch) {
        double[][] prefixes = scratch.block(depth + 1);
        Arrays.fill(prefixes[0], 1);
        new Walk(basis, count, scratch).differentiate(0, 0, values, slopes, prefixes, gradients);
    }

    /** Adds the gradient and Hessian at one point to a jet. */
    void addDerivatives(double[] basis, double[] slopes, double[] bends, Jet jet) {
        System.arraycopy(
                addDerivatives(0, 1, basis, slopes, bends, jet.hessian()), 0, jet.gradient(), 0, starts.length - 1);
    }

    /** Returns the gradient of a node's sum, followed by the sum. A node's inputs all come after its ancestors'. */
    private double[] addDerivatives(
            int node, double prefix, double[] basis, double[] slopes, double[] bends, double[][] hessian) {
        int d = hessian.length;
        double[] sum = new double[d + 1];
        sum[d] = coefficient[node];
        for (int c = firstChild[node]; c < firstChild[node + 1]; c++) {
            double[] below = addDerivatives(c, prefix * basis[row[c]], basis, slopes, bends, hessian);
            int i = axis[c];
            sum[i] += slopes[row[c]] * below[d];
            sum[d] += basis[row[c]] * below[d];
            hessian[i][i] += prefix * bends[row[c]] * below[d];
            for (int j = i + 1; j < d; j++) {
                sum[j] += basis[row[c]] * below[j];
                hessian[i][j] += prefix * slopes[row[c]] * below[j];
                hessian[j][i] = hessian[i][j];
            }
        }
        return sum;
    }

    /** One block's way through the tree. */
    private final class Walk {
        private final double[][] basis;
        private final int count;
        private final double[][] sums;
        private final double[] weights;
        private final double[][] leaves;

        Walk(double[][] basis, int count, Scratch scratch) {
            this.basis = basis;
            this.count = count;
            this.sums = scratch.block(depth + 1);
            this.weights = scratch.vector(basisSize());
            this.leaves = new double[basisSize()][];
        }

        void sum(int node, int level, double[] into) {
            Arrays.fill(into, 0, count, coefficient[node]);
            addLeaves(firstChild[node], firstBranch[node], basis, into);
            for (int c = firstBranch[node]; c < firstChild[node + 1]; c++) {
                sum(c, level + 1, sums[level]);
                addProduct(sums[level], basis[row[c]], into);
            }
        }

        void differentiate(
                int node, int level, double[] into, double[][] slopes, double[][] prefixes, double[][] gradients) {
            double[] below = sums[level];
            Arrays.fill(into, 0, count, coefficient[node]);
            addLeaves(firstChild[node], firstBranch[node], basis, into);
            for (int from = firstChild[node], to = from; from < firstBranch[node]; from = to) {
                while (to < firstBranch[node] && axis[to] == axis[from]) {
                    to++;
                }
                Arrays.fill(below, 0, count, 0);
                addLeaves(from, to, slopes, below);
                addProduct(below, prefixes[level], gradients[axis[from]]);
            }
            for (int c = firstBranch[node]; c < firstChild[node + 1]; c++) {
                Kernel.BEST.product(prefixes[level], basis[row[c]], prefixes[level + 1], count);
                differentiate(c, level + 1, below, slopes, prefixes, gradients);
                addProduct(below, basis[row[c]], into);
                Kernel.BEST.product(below, slopes[row[c]], below, count);
                addProduct(below, prefixes[level], gradients[axis[c]]);
            }
        }

        private void addLeaves(int from, int to, double[][] table, double[] into) {
            for (int c = from; c < to; c++) {
                weights[c - from] = coefficient[c];
                leaves[c - from] = table[row[c]];
            }
            Kernel.BEST.combine(weights, leaves, into, 0, to - from, 0, count);
        }

        private void addProduct(double[] a, double[] b, double[] into) {
            for (int j = 0; j < count; j++) {
                into[j] = Arithmetic.fma(a[j], b[j], into[j]);
            }
        }
    }
}
