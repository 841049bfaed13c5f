package dev.ridgeline.chebyshev;

import dev.ridgeline.chebyshev.Resolution.End;
import dev.ridgeline.sampling.BudgetSpentException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * The adaptive fit of a function of one number. It always works on the piece with the largest error, so a budget that
 * runs out leaves the best series for the calls. A piece is closed once its last coefficients are negligible and it
 * agrees with every sample ever taken on it; until then its grid is doubled or, if it is rough at one place, it is split.
 */
public final class Resolver {
    private static final int FIRST_GRID = 17;
    private static final int MOST_POINTS = 65537;
    private static final int MOST_PIECES = 2000;

    /** Without a tolerance the whole interval gets this many points before it is split, which brings narrow peaks to light. */
    private static final int WHOLE_GRID = 257;

    /** A part gets this many, the fewest in which roughness can be told to be local. */
    private static final int PART_GRID = 33;

    /** A grid is doubled, and not split, if at most this many times its least size promise to be enough. */
    private static final int PATIENCE = 8;

    /** The most points spent on smoothing noise. */
    private static final int NOISY_GRID = 1025;

    /** Noise under this share of the range is slight: the function is still split at its kinks and jumps. */
    static final double SLIGHT = 1e-4;

    /** Steps under this share of the range, in values that are rough throughout, come from rounding to a few digits. */
    private static final double STEPPED = 1e-3;

    /** Errors under this share of the values are their rounding, summed over a long calculation. */
    static final double ROUNDING = 1e-12;

    /** Noise explains what is within this many of its deviations. */
    private static final double SIGNIFICANT = 4;

    /** A sample may stray from its series by this many roundings, or a third as many deviations of noise. */
    private static final double STRAY = 48;

    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private final Line line;
    private final Goal goal;
    private final Queue<Piece> open = new PriorityQueue<>((p, q) -> Double.compare(q.error, p.error));
    private final List<Piece> closed = new ArrayList<>();
    private final Splitter splitter;
    private final Piece whole;
    private final int wholeGrid;

    /** The extremes over the pieces that were accepted; a pole's neighbours would spoil them. */
    private double low = Double.POSITIVE_INFINITY;

    private double high = Double.NEGATIVE_INFINITY;
    private double noise;
    private End end = End.RESOLVED;

    private Resolver(Line line, double a, double b, Goal goal) {
        this.line = line;
        this.goal = goal;
        Trace trace = new Trace(line, goal.checks());
        int spare = trace.spare();
        int wanted = goal.tolerance().applyAsDouble(1) > 0 ? PART_GRID : WHOLE_GRID;
        this.wholeGrid = Math.min(wanted, Math.max(FIRST_GRID, spare / 16));
        this.splitter = new Splitter(b - a);
        this.whole = new Piece(a, b, b, trace, Math.min(FIRST_GRID, Integer.highestOneBit(Math.max(2, spare - 1)) + 1));
        open.add(whole);
    }

    /**
     * Fits a line from a to b.
     *
     * @throws GapException if failed calls leave a gap that cannot be bridged
     * @throws BudgetSpentException if not even a first grid can be had
     */
    public static Resolution resolve(Line line, double a, double b, Goal goal) {
        return new Resolver(line, a, b, goal).run();
    }

    private Resolution run() {
        double[] checked;
        int round = 0;
        do {
            while (!open.isEmpty()) {
                Piece piece = open.remove();
                try {
                    improve(piece);
                } catch (BudgetSpentException e) {
                    giveUp(piece, End.UNFINISHED);
                }
            }
            closed.sort(Comparator.comparingDouble(piece -> piece.lower));
            checked = check(round++);
        } while (!open.isEmpty());
        return result(checked);
    }

    private void improve(Piece piece) {
        double rounding = Coefficients.EPSILON * Math.max(piece.magnitude(), Math.max(-low, high));
        double floor = Math.max(rounding + piece.drift, noise);
        double tolerance = goal.tolerance().applyAsDouble(range(piece));
        double level =
                Math.max(rounding / 2, Math.max(floor, SIGNIFICANT * Math.sqrt(2) * noise) / Math.sqrt(piece.size()));
        double allowed = Math.max(tolerance / 2, STRAY * Math.max(rounding + piece.drift, noise / 3));
        Decay decay = piece.decay();
        if (splitter.isBesidePole(piece)) {
            piece.coefficients = new double[] {piece.values[piece.size() / 2]};
            giveUp(piece, End.POLE);
        } else if (piece.isNarrow()) {
            piece.error = 0;
            giveUp(piece, End.RESOLVED);
        } else if (piece == whole && Noise.isResidue(piece.values)) {
            noise = Coefficients.rms(piece.values);
            piece.coefficients = new double[] {piece.coefficients[0]};
            piece.error = 0;
            giveUp(piece, End.RESIDUE);
        } else if (decay.tail() <= level || decay.error() <= tolerance / 4) {
            // The largest of a long plateau of rounding errors may be half as large again as the largest of its tail.
            double cut = Math.max(level, 1.5 * Math.min(level, decay.tail()));
            double[] series = Coefficients.shortened(Coefficients.chopped(piece.coefficients, cut), tolerance / 8);
            accept(piece, series, allowed, decay.tail() <= level ? 0 : decay.error());
        } else if (piece.size() < PART_GRID || !decay.flat() || !smooths(piece, allowed)) {
            int least = piece == whole ? wholeGrid : PART_GRID;
            double needed = Math.max(piece.size(), decay.lengthFor(Math.max(level, tolerance / (4 * piece.size()))));
            boolean promising = piece.size() < least
                    || (needed < PATIENCE * (least - 1) && (decay.geometric() || needed < 1.5 * piece.size()));
            if (piece.size() < MOST_POINTS
                    && (promising || end == End.NOISE || Edges.isRoughThroughout(piece.values))) {
                refine(piece);
            } else {
                split(piece, () -> splitter.atEdge(piece, Math.max(floor, tolerance / 256)));
            }
        }
    }

    private double range(Piece piece) {
        return Math.max(high, piece.high) - Math.min(low, piece.low);
    }

    /** Closes a piece whose coefficients have settled, unless a sample off its grid disagrees. */
    private void accept(Piece piece, double[] series, double allowed, double estimate) {
        double[] residuals = piece.residuals(series);
        int worst = Edges.largestAt(residuals);
        double stray = Math.abs(residuals[worst]);
        double[] x = piece.trace.points();
        if (stray > allowed && !isLocalNoise(piece, x[worst], stray)) {
            piece.error = stray;
            double[] strays = IntStream.range(0, x.length)
                    .filter(k -> Math.abs(residuals[k]) > allowed)
                    .mapToDouble(k -> x[k])
                    .toArray();
            // Samples that stray all over the piece show aliasing; a few together show something that the grid missed.
            boolean aliased = strays.length > 2 && strays[strays.length - 1] - strays[0] > piece.width() / 2;
            if (piece.size() < MOST_POINTS && (aliased || !goal.splitting())) {
                refine(piece);
            } else {
                split(piece, () -> Splitter.near(piece, x[worst]));
            }
            return;
        }
        if (splitter.poles().isEmpty()) {
            low = Math.min(low, piece.low);
            high = Math.max(high, piece.high);
        }
        piece.kept = series;
        piece.error = stray + estimate;
        piece.allowed = Math.max(allowed, stray);
        closed.add(piece);
    }

    /** Whether a small stray is the function's own noise at that place, as (1 - cos x) / x^2 has near 0. */
    private boolean isLocalNoise(Piece piece, double x, double stray) {
        double spacing = Noise.SPACING * piece.width();
        return stray < SLIGHT * range(piece)
                && x - 9 * spacing > piece.lower
                && x + 9 * spacing < piece.last
                && stray
                        < STRAY
                                * Noise.above(piece.trace, x - 9 * spacing, spacing)
                                        .deviation()
                && stray
                        < STRAY * Noise.above(piece.trace, x + spacing, spacing).deviation();
    }

    /** Deals with a piece whose coefficients are flat if noise explains that, and says whether it did. */
    private boolean smooths(Piece piece, double allowed) {
        boolean throughout = Edges.isRoughThroughout(piece.values);
        if (piece != whole && !throughout) {
            return false;
        }
        Noise near = measureNoise(piece);
        double level = Coefficients.significance(piece.size()) * piece.decay().plateau();
        double deviation = piece.decay().plateau() * Math.sqrt(piece.size() / 2.0);
        double range = range(piece);
        double[] series = Coefficients.chopped(piece.coefficients, level);
        boolean explained = deviation <= SIGNIFICANT * near.deviation();
        if ((near.stepped() && throughout && deviation <= STEPPED * range)
                || (explained && deviation <= SLIGHT * range)) {
            if (deviation > ROUNDING * Math.max(piece.magnitude(), Math.max(-low, high))) {
                reach(End.SLIGHT_NOISE);
            }
            noise = noise > 0 ? Math.min(noise, deviation) : deviation;
            accept(piece, series, Math.max(allowed, STRAY / 3 * deviation), 0);
            return true;
        }
        if (near.deviation() <= SLIGHT * range || (near.stepped() && near.deviation() <= STEPPED * range)) {
            return false;
        }
        if (piece != whole) {
            giveUp(piece, End.UNFINISHED);
            return true;
        }
        reach(End.NOISE);
        if ((goal.splitting() || !explained)
                && piece.size() < NOISY_GRID
                && piece.trace.spare() > PATIENCE * piece.size()) {
            return false;
        }
        noise = deviation;
        piece.coefficients = series;
        piece.error = 0;
        giveUp(piece, End.NOISE);
        return true;
    }

    /** Measures once, at an ordinary place and beside the roughest node. */
    private static Noise measureNoise(Piece piece) {
        if (piece.noise == null) {
            int k = Math.min(Edges.roughest(piece.values), piece.size() - 2);
            double gap = piece.nodes[k + 1] - piece.nodes[k];
            double spacing = Noise.SPACING * piece.width();
            Noise ordinary = Noise.above(piece.trace, piece.lower + GOLDEN * piece.width(), spacing);
            Noise rough = Noise.above(piece.trace, piece.nodes[k] + GOLDEN * gap, Math.min(spacing, gap / 1000));
            piece.noise = ordinary.and(rough);
        }
        return piece.noise;
    }

    private void refine(Piece piece) {
        piece.refine();
        open.add(piece);
    }

    private void split(Piece piece, DoubleSupplier place) {
        if (goal.splitting() && open.size() + closed.size() + 2 <= MOST_PIECES) {
            open.addAll(piece.split(place.getAsDouble(), FIRST_GRID));
        } else {
            giveUp(piece, End.UNFINISHED);
        }
    }

    /** Closes a piece as it stands, for good. */
    private void giveUp(Piece piece, End why) {
        piece.kept = Coefficients.chopped(piece.coefficients, Coefficients.EPSILON / 2 * piece.magnitude());
        piece.error = Math.max(piece.error, Coefficients.largest(piece.residuals(piece.kept)));
        piece.allowed = Double.POSITIVE_INFINITY;
        closed.add(piece);
        reach(why);
    }

    private void reach(End reached) {
        end = reached.compareTo(end) > 0 ? reached : end;
    }

    /**
     * Calls the function at one random point in each of equal slices, and returns those points. A piece that disagrees
     * is opened again if the budget allows another check.
     */
    private double[] check(int round) {
        SplittableRandom random = new SplittableRandom(goal.seed() * 31 + round);
        double[] x = new double[goal.checks()];
        for (int k = 0; k < x.length; k++) {
            x[k] = Math.min(whole.upper, whole.lower + whole.width() * ((k + random.nextDouble()) / x.length));
        }
        double[] y;
        try {
            y = line.values(x, 0);
        } catch (BudgetSpentException e) {
            return new double[0];
        }
        int from = 0;
        for (Iterator<Piece> pieces = closed.iterator(); pieces.hasNext() && from < x.length; ) {
            Piece piece = pieces.next();
            int to = from;
            while (to < x.length && x[to] <= piece.last) {
                to++;
            }
            double[] points = Arrays.copyOfRange(x, from, to);
            double[] values = Arrays.copyOfRange(y, from, to);
            double stray = Coefficients.largest(piece.residuals(piece.kept, points, values));
            piece.trace.add(points, values);
            piece.error = Math.max(piece.error, stray);
            if (stray > piece.allowed && piece.trace.spare() > 0) {
                pieces.remove();
                open.add(piece);
            } else if (stray > piece.allowed) {
                reach(End.UNFINISHED);
            }
            from = to;
        }
        return x;
    }

    private Resolution result(double[] checked) {
        double[] breaks = new double[closed.size() + 1];
        double[][] coefficients = new double[closed.size()][];
        Piece worst = closed.get(0);
        for (int p = 0; p < closed.size(); p++) {
            Piece piece = closed.get(p);
            breaks[p] = piece.lower;
            coefficients[p] = piece.kept;
            worst = piece.error > worst.error ? piece : worst;
        }
        breaks[closed.size()] = whole.upper;
        double[] places = splitter.poles().isEmpty()
                ? new double[] {worst.lower / 2 + worst.upper / 2}
                : splitter.poles().stream().mapToDouble(x -> x).sorted().toArray();
        if (!splitter.poles().isEmpty()) {
            reach(End.POLE);
        } else if (worst.error > ROUNDING * Math.max(-low, high) && worst.error < STRAY * worst.drift) {
            reach(End.INPUT_ROUNDING);
        }
        return new Resolution(
                Chebyshev.ofPieces(breaks, coefficients),
                end,
                worst.error,
                end == End.RESOLVED ? 0 : noise,
                places,
                checked);
    }
}
