package dev.ridgeline.chebyshev;

import java.util.ArrayList;
import java.util.List;

/** Chooses where a rough piece is split, and remembers the poles that it meets on the way. */
final class Splitter {
    /** A piece with a singular end gives that end this share; 129 points then resolve the rest. */
    private static final double GRADING = 1.0 / 16;

    /** Roughness within this many nodes of an end belongs to the end. */
    private static final int END_NODES = 2;

    /** The share of the whole interval that is left unresolved on each side of a pole. */
    private static final double POLE_GAP = 1e-6;

    /** Differences this many times the level are no accident of rounding. */
    private static final double CLEAR = 64;

    private final double gap;
    private final List<Double> poles = new ArrayList<>();

    /** For a whole interval of this width. */
    Splitter(double width) {
        this.gap = POLE_GAP * width;
    }

    List<Double> poles() {
        return poles;
    }

    /** Whether all of a piece is too near to a pole to be worth resolving. */
    boolean isBesidePole(Piece piece) {
        return !poles.isEmpty() && piece.width() <= gap && (isAtPole(piece.lower) || isAtPole(piece.upper));
    }

    private boolean isAtPole(double x) {
        return poles.stream().anyMatch(pole -> Math.abs(pole - x) <= gap);
    }

    /** The break for a piece's roughest place. Features smaller than the level are ignored. */
    double atEdge(Piece piece, double level) {
        int k = Edges.roughest(piece.values);
        int m = piece.size() - 1;
        if (Edges.isRoughThroughout(piece.values)) {
            return piece.nodes[m / 2];
        }
        if (k <= END_NODES) {
            return jumps(piece, piece.lower, Edges.after(piece.lower), piece.last, piece.values[1], level)
                    ? Edges.after(piece.lower)
                    : near(piece, piece.lower);
        }
        if (k >= m - END_NODES) {
            return jumps(piece, piece.last, Edges.before(piece.last), piece.lower, piece.values[m - 1], level)
                    ? Math.min(piece.last, Edges.before(piece.upper))
                    : near(piece, piece.last);
        }
        return Edges.locate(piece.trace, piece.nodes[k - END_NODES], piece.nodes[k + END_NODES], level);
    }

    /** The break at a point, or at the grading's distance from an end that the point is nearer to. */
    static double near(Piece piece, double x) {
        double margin = GRADING * piece.width();
        return Math.max(piece.lower + margin, Math.min(piece.upper - margin, x));
    }

    /** Whether the value at an end stands alone, as floor(x) does at a whole number. Notes a pole if there is one. */
    private boolean jumps(Piece piece, double end, double beside, double otherEnd, double atNextNode, double level) {
        if (isAtPole(end)) {
            return false;
        }
        // The level follows the piece's largest value, which at a pole is far above those that show it.
        double modest = Math.abs(piece.values[piece.size() / 2]) / CLEAR;
        if (Edges.isPole(piece.trace, end, otherEnd, modest) && piece.magnitude() > 2 * CLEAR * modest) {
            poles.add(Math.abs(end) <= Edges.TINY ? 0 : end);
            return false;
        }
        double value = piece.trace.at(end);
        double step = Math.abs(piece.trace.at(beside) - value);
        return step > CLEAR * level && step > Math.abs(atNextNode - value) / 2;
    }
}
