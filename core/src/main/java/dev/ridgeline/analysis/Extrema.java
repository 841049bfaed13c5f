package dev.ridgeline.analysis;

import dev.ridgeline.analysis.Findings.Extremum;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The global minimum and maximum of a form of several inputs. A few hundred starts, the best of many points overall and
 * in each part of the box, descend together. More starts then descend from around the best few, and the best of all are polished. It is a search, with no proof.
 */
final class Extrema {
    private static final int MOST_POINTS = 1 << 15;

    /** Points for each start. */
    private static final int POINTS_PER_START = 64;

    /** Steps taken together: enough to tell which basin is deepest. */
    private static final int STEPS = 30;

    private static final int LEADERS = 3;

    /** The first step, as a share of the box. It grows while it gains. */
    private static final double FIRST_STEP = 0.01;

    private final Approximant form;
    private final Space space;
    private final int sign;

    /** A search for the lowest value of the form times the sign. */
    private Extrema(Approximant form, Space space, int sign) {
        this.form = form;
        this.space = space;
        this.sign = sign;
    }

    /** The minimum, then the maximum, among some points. */
    static List<Extremum> among(Approximant form, double[][] points) {
        double[] values = form.values(points);
        return IntStream.of(1, -1)
                .map(sign -> Ranks.lowest(signed(values, sign)))
                .mapToObj(j -> new Extremum(values[j], points[j].clone()))
                .toList();
    }

    /** The minimum, then the maximum, over the box. The rows are tried too, as a narrow peak lies near one. */
    static List<Extremum> overBox(Approximant form, Domain box, double[][] rows) {
        int count = Space.affordable(form, 8, 1024, MOST_POINTS);
        Space space = new Space(box);
        double[][] points = Stream.concat(
                        Arrays.stream(space.pointsAndFaces(count, 0)),
                        Arrays.stream(rows).filter(box::contains))
                .toArray(double[][]::new);
        double[] values = form.values(points);
        int starts = Math.max(32, count / POINTS_PER_START / 2);
        int[] cells = Arrays.stream(space.scaled(points))
                .mapToInt(unit -> cell(unit, starts))
                .toArray();
        return Parallel.map(2, k -> new Extrema(form, space, 1 - 2 * k).search(points, values, cells, starts));
    }

    /** Which of this many equal cells, a power of two, holds a point of the unit cube. */
    private static int cell(double[] unit, int cells) {
        int cell = 0;
        for (int cut = 0; unit.length > 0 && 1 << cut < cells; cut++) {
            int slices = 2 << (cut / unit.length);
            cell = 2 * cell + Math.min(slices - 1, (int) (unit[cut % unit.length] * slices)) % 2;
        }
        return cell;
    }

    private Extremum search(double[][] points, double[] values, int[] cells, int starts) {
        double[] heights = signed(values, sign);
        Map<Integer, Integer> bestOfCell = new TreeMap<>();
        for (int j = 0; j < points.length; j++) {
            bestOfCell.merge(cells[j], j, (held, offered) -> heights[offered] < heights[held] ? offered : held);
        }
        double[][] crowd = IntStream.concat(
                        Arrays.stream(Ranks.lowest(heights, starts)),
                        bestOfCell.values().stream().mapToInt(Integer::intValue))
                .distinct()
                .mapToObj(j -> points[j])
                .toArray(double[][]::new);
        double[][] leaders = leaders(crowd);
        double[][] polished = Stream.of(leaders, leaders(around(leaders, starts)))
                .flatMap(Arrays::stream)
                .map(start -> new Polish(form, space, sign, start).finished())
                .toArray(double[][]::new);
        return among(form, polished).get(sign > 0 ? 0 : 1);
    }

    /** Points near the leaders, at distances from a hundredth to a third of the box: good basins tend to be neighbours. */
    private double[][] around(double[][] leaders, int count) {
        SplittableRandom random = new SplittableRandom(0);
        int[] inputs = space.continuous();
        double[][] points = new double[count][];
        for (int j = 0; j < count; j++) {
            points[j] = leaders[j % leaders.length].clone();
            double reach = 0.01 * Math.pow(33, random.nextDouble());
            for (int i : inputs) {
                points[j][i] = space.clamp(
                        i,
                        points[j][i]
                                + random.nextDouble(-reach, reach)
                                        * space.box().input(i).width());
            }
        }
        return points;
    }

    /** Moves each point down its projected gradient, with a step length of its own, and returns the lowest few. */
    private double[][] leaders(double[][] crowd) {
        int[] inputs = space.continuous();
        double[] heights = signed(form.values(crowd), sign);
        double[] lengths = Vectors.filled(crowd.length, FIRST_STEP);
        for (int step = 0; step < STEPS; step++) {
            double[][] trials = form.gradients(crowd);
            Arrays.setAll(trials, j -> stepped(crowd[j], trials[j], inputs, lengths[j]));
            double[] reached = signed(form.values(trials), sign);
            for (int j = 0; j < crowd.length; j++) {
                if (reached[j] < heights[j]) {
                    crowd[j] = trials[j];
                    heights[j] = reached[j];
                    lengths[j] = Math.min(1, 1.7 * lengths[j]);
                } else {
                    lengths[j] *= 0.35;
                }
            }
        }
        return Arrays.stream(Ranks.lowest(heights, LEADERS))
                .mapToObj(j -> crowd[j])
                .toArray(double[][]::new);
    }

    private double[] stepped(double[] x, double[] gradient, int[] inputs, double length) {
        double steepest = 0;
        for (int i : inputs) {
            Input input = space.box().input(i);
            gradient[i] = Polish.blocked(input, x[i], sign * gradient[i]) ? 0 : sign * gradient[i] * input.width();
            steepest = Math.max(steepest, Math.abs(gradient[i]));
        }
        if (!(steepest > 0 && Double.isFinite(steepest))) {
            return x;
        }
        double[] next = x.clone();
        for (int i : inputs) {
            next[i] = space.clamp(
                    i,
                    x[i]
                            - length
                                    * (gradient[i] / steepest)
                                    * space.box().input(i).width());
        }
        return next;
    }

    static double[] signed(double[] values, int sign) {
        return Arrays.stream(values).map(value -> sign * value).toArray();
    }
}
