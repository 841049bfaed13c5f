package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Monitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses the terms of a sparse series by orthogonal least squares. Each accepted term offers its neighbours. Terms are
 * taken in rounds, so that scoring the offers is one matrix product.
 */
public final class GreedyTerms {
    /** A round adds up to this share to the terms. */
    private static final double GROWTH = 0.15;

    /** Leave-one-out error after a greedy choice is too low, by about exp(this * terms / rows). */
    private static final double OPTIMISM = 1.5;

    /** A term with less than this share of the round's best gain waits, since that one's neighbours may be better. */
    private static final double WEAK = 0.02;

    /** Projection loses orthogonality when it leaves less than this share of a column, and is then repeated. */
    private static final double CANCELLED = 0.05;

    /** A leave-one-out error that is all rounding, for a table of order one. */
    private static final double ROUNDING = 4e-15;

    /** The search looks this many terms, and half as many again as it has, past the best size so far. */
    private static final int LOOKAHEAD = 12;

    /**
     * The chosen terms.
     *
     * @param error an estimate of the weighted RMSE, good for comparing choices but not for reporting
     */
    public record Choice(int[][] terms, double error) {}

    private final double[] weights;
    private final int most;
    private final Basis basis;
    private final Orthogonaliser span;
    private final Offers offers;
    private final List<int[]> accepted = new ArrayList<>();
    private int bestSize = 1;
    private double bestError = Double.POSITIVE_INFINITY;

    private GreedyTerms(double[][] x, double[] y, double[] weights, int most) {
        this.weights = weights;
        this.most = most;
        this.basis = new Basis(x);
        this.span = new Orthogonaliser(y, most);
        this.offers = new Offers(x, basis, span);
    }

    /**
     * Chooses at most this many terms for a table on [-1, 1]^d that is held by column.
     *
     * @param weights what an error of one counts for at each row, with a root mean square of one
     */
    public static Choice choose(double[][] x, double[] y, double[] weights, int most, Monitor monitor) {
        GreedyTerms search = new GreedyTerms(x, y, weights, most);
        search.accept(new int[x.length], Vectors.filled(y.length, 1), 0);
        int before = 0;
        while (search.span.size() > before && search.isPromising() && (before < LOOKAHEAD || !monitor.stopped())) {
            before = search.span.size();
            search.round();
        }
        return new Choice(search.accepted.subList(0, search.bestSize).toArray(int[][]::new), search.bestError);
    }

    private boolean isPromising() {
        return span.size() < Math.min(most, bestSize * 3 / 2 + LOOKAHEAD) && bestError > ROUNDING;
    }

    /** Takes the best few of a shortlist, one at a time, keeping the others orthogonal to them. */
    private void round() {
        int first = span.size();
        int wanted = Math.min(most - first, 1 + (int) (GROWTH * first));
        List<Offers.Offer> shortlist = offers.best(2 * wanted);
        double[][] columns = new double[shortlist.size()][weights.length];
        for (int c = 0; c < columns.length; c++) {
            basis.column(shortlist.get(c).term, columns[c]);
        }
        span.project(columns);
        if (shortlist.stream().anyMatch(offer -> offer.outside < CANCELLED * offer.length)) {
            span.project(columns);
        }
        double[] gains = new double[columns.length];
        Arrays.setAll(gains, c -> gain(shortlist.get(c), columns[c]));
        double least = WEAK * Arrays.stream(gains).max().orElse(0);
        while (span.size() < first + wanted) {
            int pick = IntStream.range(0, gains.length)
                    .filter(c -> gains[c] > least)
                    .reduce((a, b) -> gains[b] > gains[a] ? b : a)
                    .orElse(-1);
            if (pick < 0) {
                break;
            }
            shortlist.get(pick).outside = 0;
            gains[pick] = 0;
            accept(shortlist.get(pick).term, columns[pick], first);
            for (int c = 0; c < columns.length; c++) {
                if (!shortlist.get(c).isSpent()) {
                    double overlap = Kernel.BEST.dot(columns[pick], columns[c], 0, weights.length);
                    Vectors.addMultiple(-overlap, columns[pick], columns[c], 0, weights.length);
                    gains[c] = gain(shortlist.get(c), columns[c]);
                }
            }
        }
    }

    /** Scores an offer from its column, which is orthogonal to all accepted ones. */
    private double gain(Offers.Offer offer, double[] column) {
        offer.outside = span.squares(column);
        offer.seen = span.size();
        return offer.score(span.alongResidual(column));
    }

    private void accept(int[] term, double[] column, int first) {
        span.accept(column, first);
        accepted.add(term);
        offers.spreadFrom(term);
        double error = span.leaveOneOut(weights) * Math.exp(OPTIMISM * span.size() / weights.length);
        if (error < bestError) {
            bestError = error;
            bestSize = span.size();
        }
    }
}
