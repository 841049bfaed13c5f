package dev.ridgeline.theory;

/**
 * Branch and bound over whole widths and depths, for any estimation term. Within a rectangle of sizes, approximation is
 * least at the largest and estimation at the smallest, and their sum bounds the rectangle from below.
 */
final class SizeSearch {
    /** A few seconds of work. The count grows about as the root of width times depth at the optimum. */
    private static final long MOST_VISITS = 10_000_000;

    private final RiskBound bound;
    private final Estimation estimation;
    private final double samples;
    private Balance.Point best;
    private long visits;

    SizeSearch(RiskBound bound, Estimation estimation, double samples) {
        this.bound = bound;
        this.estimation = estimation;
        this.samples = samples;
        this.best = at(1, 1);
    }

    Balance.Point rectangle(int mostWidth, int mostDepth) {
        // A coarse look first, so that most rectangles fall at once.
        for (double width = 1; width <= mostWidth; width = Math.ceil(1.5 * width)) {
            for (double depth = 1; depth <= mostDepth; depth = Math.ceil(1.5 * depth)) {
                best = best.orBetter(at(width, depth));
            }
        }
        visit(1, mostWidth, 1, mostDepth, false);
        return best;
    }

    Balance.Point diagonal(int most) {
        visit(1, most, 1, most, true);
        return best;
    }

    private void visit(double narrow, double wide, double shallow, double deep, boolean square) {
        if (++visits > MOST_VISITS) {
            throw new IllegalArgumentException(
                    "the best size for these constants is too large to search for; cap the width or the depth");
        }
        double least = bound.widthTerm(wide) + bound.depthTerm(deep) + estimation.at(narrow, shallow, samples);
        if (narrow == wide && shallow == deep) {
            best = best.orBetter(new Balance.Point(wide, deep, least));
        } else if (least < best.bound() * (1 - Balance.ROUNDING)) {
            double width = Math.min(wide - 1, Math.floor(Math.sqrt(narrow * wide)));
            double depth = Math.min(deep - 1, Math.floor(Math.sqrt(shallow * deep)));
            best = best.orBetter(at(Math.max(narrow, width), Math.max(shallow, depth)));
            if (square) {
                visit(narrow, width, shallow, depth, true);
                visit(width + 1, wide, depth + 1, deep, true);
            } else if (wide / narrow >= deep / shallow) {
                visit(narrow, width, shallow, deep, false);
                visit(width + 1, wide, shallow, deep, false);
            } else {
                visit(narrow, wide, shallow, depth, false);
                visit(narrow, wide, depth + 1, deep, false);
            }
        }
    }

    private Balance.Point at(double width, double depth) {
        double value = bound.widthTerm(width) + bound.depthTerm(depth) + estimation.at(width, depth, samples);
        return new Balance.Point(width, depth, Checks.notNegative("the risk bound", Math.min(value, Double.MAX_VALUE)));
    }
}
