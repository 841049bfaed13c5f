package dev.ridgeline.chebyshev;

import dev.ridgeline.chebyshev.Resolution.End;
import dev.ridgeline.internal.linalg.Vectors;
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

    /** A break is placed this many times more sharply than the tolerance, so that neither side sees the other. */
    private static final double SHARPER = 256;

    private final Line line;
    private final Goal goal;
    private final Queue<Piece> open = new PriorityQueue<>((p, q) -> Double.compare(q.error, p.error));
    private final List<Piece> closed = new ArrayList<>();
    private final Splitter splitter;
    private final Piece whole;
    private final int wholeGrid;
    private final Yardstick yardstick;

    private double rmse;
    private End end = End.RESOLVED;

    private Resolver(Line line, double a, double b, Goal goal) {
        this.line = line;
        this.goal = goal;
        Trace trace = new Trace(line, goal.checks());
        int spare = trace.spare();
        int wanted = goal.tolerance().applyAsDouble(1) > 0 ? PART_GRID : WHOLE_GRID;
        this.wholeGrid = Math.min(wanted, Math.max(FIRST_GRID, spare / 16));
        this.yardstick = new Yardstick(goal.tolerance());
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
                    giveUp(piece);
                }
            }
            closed.sort(Comparator.comparingDouble(piece -> piece.lower));
            checked = check(round++);
        } while (!open.isEmpty());
        return result(checked);
    }

    private void improve(Piece piece) {
        Decay decay = piece.decay();
        double level = yardstick.level(piece);
        double tolerance = yardstick.tolerance(piece);
        if (splitter.isBesidePole(piece)) {
            close(piece, new double[] {piece.values[piece.size() / 2]}, End.POLE);
        } else if (piece.isNarrow()) {
            close(piece, piece.coefficients, End.RESOLVED);
        } else if (piece == whole && Noise.isResidue(piece.values)) {
            yardstick.includeNoise(Vectors.rms(piece.values));
            close(piece, new double[] {piece.coefficients[0]}, End.RESIDUE);
        } else if (piece.size() >= PART_GRID && decay.flat() && decay.deviation() <= 2 * yardstick.floor(piece)) {
            accept(piece, Math.max(level, decay.noiseLevel()), 0);
        } else if (decay.tail() <= level) {
            accept(piece, level, 0);
        } else if (decay.error() <= tolerance / 4) {
            accept(piece, level, decay.error());
        } else if (piece.size() >= PART_GRID && decay.flat()) {
            leavePlateau(piece);
        } else {
            extend(piece);
        }
    }

    private void leavePlateau(Piece piece) {
        Plateau cause = Plateau.of(piece, piece == whole, yardstick.range(piece));
        Decay decay = piece.decay();
        boolean affordable = piece.size() < NOISY_GRID && piece.trace.spare() > PATIENCE * piece.size();
        if (cause == Plateau.DETAIL) {
            extend(piece);
        } else if (cause == Plateau.SLIGHT_NOISE) {
            reach(yardstick.isRounding(decay.deviation(), piece) ? End.RESOLVED : End.SLIGHT_NOISE);
            yardstick.includeNoise(decay.deviation());
            accept(piece, decay.noiseLevel(), 0);
        } else if (piece != whole) {
            giveUp(piece);
        } else if (affordable && (goal.splitting() || cause == Plateau.NOISE_AND_DETAIL)) {
            reach(End.NOISE);
            refine(piece);
        } else {
            yardstick.includeNoise(decay.deviation());
            close(piece, Coefficients.chopped(piece.coefficients, decay.noiseLevel()), End.NOISE);
        }
    }

    /** Doubles the grid while that promises an end, or while there is no one rough place at which to split. */
    private void extend(Piece piece) {
        int least = piece == whole ? wholeGrid : PART_GRID;
        double tolerance = yardstick.tolerance(piece);
        Decay decay = piece.decay();
        double needed = Math.max(
                piece.size(), decay.lengthFor(Math.max(yardstick.level(piece), tolerance / (4 * piece.size()))));
        boolean promising = piece.size() < least
                || (needed < PATIENCE * (least - 1) && (decay.geometric() || needed < 1.5 * piece.size()));
        if (piece.size() < MOST_POINTS && (promising || end == End.NOISE || Edges.isRoughThroughout(piece.values))) {
            refine(piece);
        } else {
            split(piece, () -> splitter.atEdge(piece, Math.max(yardstick.floor(piece), tolerance / SHARPER)));
        }
    }

    /** Closes a piece without its coefficients under a level, unless a sample disagrees with what is left. */
    private void accept(Piece piece, double level, double unseenError) {
        double[] series =
                Coefficients.shortened(Coefficients.chopped(piece.coefficients, level), yardstick.tolerance(piece) / 8);
        // A piece may be noisier than the quietest, by which the yardstick goes.
        double allowed = Math.max(yardstick.allowed(piece), 2 * level * Math.sqrt(piece.size()));
        double[] x = piece.trace.points();
        double[] residuals = piece.residuals(series);
        int worst = Edges.largestAt(residuals);
        double stray = Math.abs(residuals[worst]);
        piece.error = stray + unseenError;
        if (stray <= allowed || Plateau.isLocalNoise(piece, x[worst], stray, yardstick.range(piece))) {
            // A pole's neighbours would make everything else look negligible.
            if (splitter.poles().isEmpty()) {
                yardstick.include(piece);
            }
            piece.kept = series;
            piece.allowed = Math.max(allowed, stray);
            closed.add(piece);
            return;
        }
        int[] strays = IntStream.range(0, x.length)
                .filter(k -> Math.abs(residuals[k]) > allowed)
                .toArray();
        // Samples that stray all over the piece show aliasing; a few together show something that the grid missed.
        boolean aliased = strays.length > 2 && x[strays[strays.length - 1]] - x[strays[0]] > piece.width() / 2;
        if (piece.size() < MOST_POINTS && (aliased || !goal.splitting())) {
            refine(piece);
        } else {
            split(piece, () -> Splitter.near(piece, x[worst]));
        }
    }

    private void refine(Piece piece) {
        piece.refine();
        open.add(piece);
    }

    private void split(Piece piece, DoubleSupplier place) {
        if (goal.splitting() && open.size() + closed.size() + 2 <= MOST_PIECES) {
            open.addAll(piece.split(place.getAsDouble(), FIRST_GRID));
        } else {
            giveUp(piece);
        }
    }

    /** Closes a piece as it stands, with the error that its tail suggests. */
    private void giveUp(Piece piece) {
        double estimate = piece.error;
        close(
                piece,
                Coefficients.chopped(piece.coefficients, Coefficients.EPSILON / 2 * piece.magnitude()),
                End.UNFINISHED);
        piece.error = Math.max(estimate, piece.error);
        rmse = Math.hypot(rmse, piece.decay().rmse() * Math.sqrt(piece.width() / whole.width()));
    }

    /** Closes a piece for good. */
    private void close(Piece piece, double[] series, End why) {
        piece.kept = series;
        piece.error = Coefficients.largest(piece.residuals(series));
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
        } else if (!yardstick.isRounding(worst.error, worst) && worst.error < Yardstick.STRAY * worst.drift) {
            reach(End.INPUT_ROUNDING);
        }
        return new Resolution(
                Chebyshev.ofPieces(breaks, coefficients),
                end,
                worst.error,
                rmse,
                end == End.RESOLVED ? 0 : yardstick.noise(),
                places,
                checked);
    }
}
