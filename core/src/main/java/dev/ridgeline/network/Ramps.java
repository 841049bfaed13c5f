package dev.ridgeline.network;

import dev.ridgeline.internal.linalg.Blocks;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Recodes each input as a row of smooth ramps between its quantiles. A network on these can follow thresholds and
 * uneven levels as boosted trees do (Gorishniy, Rubachev and Babenko, 2022). A ramp is the difference of two SiLU units,
 * so the recoding folds into one more layer of an ordinary network.
 */
public final class Ramps {
    /** A corner's weight, times the distance to the next knot: high enough to keep ramps apart. */
    private static final double SHARPNESS = 5;

    private final Layer corners;
    private final double[][] differences;

    /** At most this many ramps for each column of a table. */
    public Ramps(double[][] x, int most) {
        List<double[]> knots =
                Arrays.stream(x).map(column -> knots(column, most)).toList();
        int units = knots.stream().mapToInt(row -> row.length).sum();
        double[][] weights = new double[units][x.length];
        double[] biases = new double[units];
        this.differences = new double[units - x.length][units];
        for (int i = 0, unit = 0; i < x.length; i++) {
            double[] q = knots.get(i);
            for (int k = 0; k < q.length; k++, unit++) {
                double gap = Math.min(
                        k > 0 ? q[k] - q[k - 1] : Double.MAX_VALUE,
                        k + 1 < q.length ? q[k + 1] - q[k] : Double.MAX_VALUE);
                weights[unit][i] = SHARPNESS / gap;
                biases[unit] = -q[k] * SHARPNESS / gap;
                if (k > 0) {
                    differences[unit - i - 1][unit - 1] = 2 / (weights[unit - 1][i] * (q[k] - q[k - 1]));
                    differences[unit - i - 1][unit] = -2 / (weights[unit][i] * (q[k] - q[k - 1]));
                }
            }
        }
        this.corners = new Layer(weights, biases);
    }

    /** Every value if they are few, else quantiles. Knots closer than a millionth would make corners that rounding spoils. */
    private static double[] knots(double[] column, int most) {
        double[] sorted = Arrays.stream(column).sorted().toArray();
        int steps = Vectors.distinct(sorted) <= most + 1 ? sorted.length : most;
        List<Double> knots = new ArrayList<>(List.of(sorted[0]));
        for (int k = 1; k <= steps; k++) {
            double next = sorted[(int) ((sorted.length - 1L) * k / steps)];
            if (next > knots.get(knots.size() - 1) + 1e-6) {
                knots.add(next);
            }
        }
        return knots.size() > 1
                ? knots.stream().mapToDouble(knot -> knot).toArray()
                : new double[] {sorted[0], sorted[0] + 1};
    }

    public int count() {
        return differences.length;
    }

    /** The ramps, each from -1 to 1, of a table that is held by column. */
    public double[][] of(double[][] x) {
        Network ramps = under(new Layer(identity(), new double[count()]), List.of());
        double[][] coded = new double[count()][x[0].length];
        Blocks.ofColumns(x, (block, from, points, scratch) -> {
            double[][] outputs = new Pass(ramps, block, points, scratch).outputs();
            for (int r = 0; r < coded.length; r++) {
                System.arraycopy(outputs[r], 0, coded[r], from, points);
            }
        });
        return coded;
    }

    /** The network that does to the inputs what a SiLU network does to their ramps. */
    public Network under(Network network) {
        return under(
                network.layers().get(0),
                network.layers().subList(1, network.layers().size()));
    }

    private Network under(Layer first, List<Layer> rest) {
        double[][] weights = new double[first.units()][corners.units()];
        Matrices.addProduct(first.byUnit, differences, weights, first.units(), count(), corners.units());
        double[] biases = first.biases();
        Arrays.setAll(
                biases, unit -> biases[unit] - Arrays.stream(first.byUnit[unit]).sum());
        return new Network(
                Stream.concat(Stream.of(corners, new Layer(weights, biases)), rest.stream())
                        .toList(),
                Activation.SILU);
    }

    private double[][] identity() {
        double[][] identity = new double[count()][count()];
        IntStream.range(0, count()).forEach(r -> identity[r][r] = 1);
        return identity;
    }
}
