package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses weights, none negative and adding up to one, for a mixture of models from their held-out residuals. */
final class Stack {
    /** A member stays only if the mixture's RMSE would be this much worse without it. */
    private static final double WORTH_KEEPING = 1.004;

    /** Pseudo-rows on which members' errors are independent. They keep a few rows from deciding between near equals. */
    private static final double DOUBT = 20;

    /** A mixture that is accurate to this share of the spread drops members at this larger loss. */
    private static final double FINE = 1e-3;

    private static final double WORTH_KEEPING_WHEN_FINE = 1.1;

    /** A model this many times worse than the best can add next to nothing. */
    private static final double OUTCLASSED = 2.5;

    private static final int SWEEPS = 30;

    private final double[][] products;

    private Stack(double[][] residuals, double unit) {
        int n = residuals[0].length;
        double[][] scaled = Matrices.copy(residuals);
        Arrays.stream(scaled)
                .forEach(row -> Arrays.setAll(
                        row, i -> Double.isNaN(row[i]) ? 1e9 : Math.max(-1e9, Math.min(1e9, row[i] / unit))));
        this.products = new double[scaled.length][scaled.length];
        for (int a = 0; a < scaled.length; a++) {
            for (int b = 0; b < scaled.length; b++) {
                products[a][b] = Kernel.BEST.dot(scaled[a], scaled[b], 0, n) * (a == b ? 1 + DOUBT / n : 1);
            }
        }
    }

    /**
     * A weight for each member. Dear members are dropped first, so of two equal models the cheaper stays.
     *
     * @param goal an RMSE below which all are equal
     */
    static double[] weights(double[][] residuals, int[] costs, double goal, double spread) {
        double[] errors = Arrays.stream(residuals).mapToDouble(Vectors::rms).toArray();
        List<Integer> dearestFirst = IntStream.range(0, costs.length)
                .boxed()
                .sorted(Comparator.comparingInt(m -> -costs[m]))
                .toList();
        double least = Arrays.stream(errors).min().orElseThrow();
        if (least <= goal || !Double.isFinite(least)) {
            double[] weights = new double[costs.length];
            weights[
                    dearestFirst.stream()
                            .filter(m -> errors[m] <= Math.max(goal, least))
                            .reduce((a, b) -> b)
                            .orElseThrow()] = 1;
            return weights;
        }
        Stack stack = new Stack(residuals, least);
        List<Integer> contending = dearestFirst.stream()
                .filter(m -> errors[m] <= OUTCLASSED * least)
                .toList();
        List<Integer> members = new ArrayList<>(contending);
        double[] weights = stack.solve(members);
        double slack = least < FINE * spread ? WORTH_KEEPING_WHEN_FINE : WORTH_KEEPING;
        double allowed = stack.squares(weights) * Math.pow(slack, 4);
        for (Integer member : contending) {
            List<Integer> others =
                    members.stream().filter(m -> !m.equals(member)).toList();
            double[] without = others.isEmpty() ? weights : stack.solve(others);
            if (!others.isEmpty()
                    && stack.squares(without) <= Math.min(allowed, stack.squares(weights) * slack * slack)) {
                members.remove(member);
                weights = without;
            }
        }
        return weights;
    }

    /** The weighted sum of the members' values. */
    static double[] mix(double[] weights, double[][] values) {
        double[] mixed = new double[values[0].length];
        for (int m = 0; m < weights.length; m++) {
            if (weights[m] > 0) {
                Vectors.addMultiple(weights[m], values[m], mixed, 0, mixed.length);
            }
        }
        return mixed;
    }

    /** Moves weight between each pair in turn, by the amount that is best. */
    private double[] solve(List<Integer> members) {
        double[] w = new double[products.length];
        w[Collections.min(members, Comparator.comparingDouble(m -> products[m][m]))] = 1;
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int a : members) {
                for (int b : members) {
                    double curvature = products[a][a] + products[b][b] - 2 * products[a][b];
                    if (a != b && w[b] > 0 && curvature > 0) {
                        double moved = Math.max(0, Math.min(w[b], (pull(b, w) - pull(a, w)) / curvature));
                        w[a] += moved;
                        w[b] -= moved;
                    }
                }
            }
        }
        return w;
    }

    private double pull(int member, double[] w) {
        double sum = 0;
        for (int m = 0; m < w.length; m++) {
            sum += products[member][m] * w[m];
        }
        return sum;
    }

    private double squares(double[] w) {
        return IntStream.range(0, w.length).mapToDouble(m -> w[m] * pull(m, w)).sum();
    }
}
