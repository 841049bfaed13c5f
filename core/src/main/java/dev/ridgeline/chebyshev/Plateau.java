package dev.ridgeline.chebyshev;

import java.util.stream.DoubleStream;

/** What lies behind coefficients that have stopped shrinking. A few calls close together tell. */
enum Plateau {
    /** A kink, a jump or a wave that the grid has not resolved. */
    DETAIL,
    /** Noise so slight that the function is still split at its kinks and jumps. */
    SLIGHT_NOISE,
    /** Noise that is too loud for that, with detail still above it. */
    NOISE_AND_DETAIL,
    NOISE;

    /** Slight noise is under this share of the range. */
    private static final double SLIGHT = 1e-4;

    /** The noise at two places explains a plateau up to this many times as high. */
    private static final double EXPLAINS = 4;

    /** A share of a piece that no simple function singles out. */
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    /** Spacings that a measurement of the noise spans, and one to spare. */
    private static final int SPAN = 9;

    /** The cause for a piece, or for the whole interval, where noise is also sought at the roughest place. */
    static Plateau of(Piece piece, boolean whole, double range) {
        boolean throughout = Edges.isRoughThroughout(piece.values);
        if (!whole && !throughout) {
            return DETAIL;
        }
        if (piece.noise == null) {
            piece.noise = measure(piece, whole);
        }
        Noise near = piece.noise;
        double deviation = piece.decay().deviation();
        boolean explained = deviation <= EXPLAINS * near.deviation();
        if ((explained && deviation <= SLIGHT * range)
                || (near.stepped() && throughout && deviation <= Noise.STEPPED * range)) {
            return SLIGHT_NOISE;
        }
        if (near.deviation() <= (near.stepped() ? Noise.STEPPED : SLIGHT) * range) {
            return DETAIL;
        }
        return explained ? NOISE : NOISE_AND_DETAIL;
    }

    private static Noise measure(Piece piece, boolean whole) {
        int k = whole ? Math.min(Edges.roughest(piece.values), piece.size() - 2) : piece.size() / 3;
        double gap = piece.nodes[k + 1] - piece.nodes[k];
        double spacing = Noise.SPACING * piece.width();
        return Noise.above(piece.trace, piece.lower + GOLDEN * piece.width(), spacing)
                .and(Noise.above(piece.trace, piece.nodes[k] + GOLDEN * gap, Math.min(spacing, gap / 1000)));
    }

    /** Whether a small stray is the function's own noise on both sides of a point, as (1 - cos x) / x^2 has near 0. */
    static boolean isLocalNoise(Piece piece, double x, double stray, double range) {
        double spacing = Noise.SPACING * piece.width();
        return stray < SLIGHT * range
                && x - SPAN * spacing > piece.lower
                && x + SPAN * spacing < piece.last
                && DoubleStream.of(x - SPAN * spacing, x + spacing)
                        .mapToObj(start -> Noise.above(piece.trace, start, spacing))
                        .allMatch(noise -> stray < Yardstick.STRAY * noise.deviation());
    }
}
