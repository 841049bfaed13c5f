package dev.ridgeline.model;

import dev.ridgeline.internal.kernel.Arithmetic;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A weighted sum of forms that share their inputs. */
public final class Sum implements Approximant {
    private final List<Approximant> members;
    private final double[] weights;

    public Sum(List<? extends Approximant> members, double[] weights) {
        if (members.isEmpty() || members.size() != weights.length) {
            throw new IllegalArgumentException(
                    "a sum has " + weights.length + " weights for " + members.size() + " members");
        }
        if (members.stream().mapToInt(Approximant::inputs).distinct().count() > 1) {
            throw new IllegalArgumentException("the members of a sum differ in their number of inputs");
        }
        this.members = List.copyOf(members);
        this.weights = weights.clone();
    }

    /** The average of some forms; a single form is returned as it is. */
    public static Approximant mean(List<? extends Approximant> members) {
        double[] weights = new double[members.size()];
        Arrays.fill(weights, 1.0 / weights.length);
        return members.size() == 1 ? members.get(0) : new Sum(members, weights);
    }

    public List<Approximant> members() {
        return members;
    }

    public double[] weights() {
        return weights.clone();
    }

    @Override
    public int inputs() {
        return members.get(0).inputs();
    }

    @Override
    public int parameters() {
        return members.stream().mapToInt(Approximant::parameters).sum();
    }

    @Override
    public String summary() {
        if (members.size() <= 2
                && members.stream().noneMatch(member -> member.summary().contains(" + "))) {
            return members.stream().map(Approximant::summary).collect(Collectors.joining(" + "));
        }
        Sum flat = flattened();
        int heaviest = IntStream.range(0, flat.weights.length)
                .reduce((a, b) -> Math.abs(flat.weights[b]) > Math.abs(flat.weights[a]) ? b : a)
                .orElseThrow();
        return flat.members.size() + " models, led by a "
                + flat.members.get(heaviest).summary();
    }

    /** The same sum, with the members of inner sums as its own. */
    private Sum flattened() {
        List<Approximant> all = new ArrayList<>();
        DoubleStream.Builder shares = DoubleStream.builder();
        for (int m = 0; m < weights.length; m++) {
            double weight = weights[m];
            Sum inner = members.get(m) instanceof Sum sum
                    ? sum.flattened()
                    : new Sum(List.of(members.get(m)), new double[] {1});
            all.addAll(inner.members);
            Arrays.stream(inner.weights).forEach(share -> shares.add(weight * share));
        }
        return new Sum(all, shares.build().toArray());
    }

    @Override
    public double at(double[] x) {
        double sum = 0;
        for (int m = 0; m < weights.length; m++) {
            sum = Arithmetic.fma(weights[m], members.get(m).at(x), sum);
        }
        return sum;
    }

    @Override
    public void evaluate(double[][] x, int count, double[] values) {
        try (Scratch scratch = Scratch.open()) {
            double[] member = scratch.vector(BLOCK);
            Arrays.fill(values, 0, count, 0);
            for (int m = 0; m < weights.length; m++) {
                members.get(m).evaluate(x, count, member);
                Vectors.addMultiple(weights[m], member, values, 0, count);
            }
        }
    }

    @Override
    public void differentiate(double[][] x, int count, double[] values, double[][] gradients) {
        try (Scratch scratch = Scratch.open()) {
            double[] member = scratch.vector(BLOCK);
            double[][] slopes = scratch.block(inputs());
            Arrays.fill(values, 0, count, 0);
            Matrices.clear(gradients, inputs(), count);
            for (int m = 0; m < weights.length; m++) {
                members.get(m).differentiate(x, count, member, slopes);
                Vectors.addMultiple(weights[m], member, values, 0, count);
                for (int i = 0; i < inputs(); i++) {
                    Vectors.addMultiple(weights[m], slopes[i], gradients[i], 0, count);
                }
            }
        }
    }

    @Override
    public Jet jet(double[] x) {
        Jet sum = Jet.constant(0, inputs());
        for (int m = 0; m < weights.length; m++) {
            sum = sum.plus(weights[m], members.get(m).jet(x));
        }
        return sum;
    }

    @Override
    public Node describe(Node x) {
        return new Node.Concat(
                        members.stream().map(member -> member.describe(x)).toList())
                .weigh(weights(), 0);
    }
}
