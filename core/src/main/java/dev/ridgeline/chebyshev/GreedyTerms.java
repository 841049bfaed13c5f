package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Monitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses the terms of a sparse series by orthogonal least squares. Each accepted term offers its neighbours. Terms are
 * taken in rounds, so that scoring the offers is one matrix product.
 */
public final class GreedyTerms {
    /** A round adds this share to the terms. */
    static double GROWTH = Double.parseDouble(System.getProperty("growth", "0.15"));

    /** Leave-one-out error after a greedy choice is too low, by about exp(this * terms / rows). */
    static double OPTIMISM = Double.parseDouble(System.getProperty("opt", "1.5"));

    static double ORPHAN = Double.parseDouble(System.getProperty("orphan", "0.3"));

    /** A column with less than this share of its squared length outside the basis adds only rounding noise. */
    private static final double SPENT = 1e-12;

    /** A leave-one-out error that is all rounding, for a table of order one. */
    private static final double ROUNDING = 4e-15;

    /** Offers scored by one thread at a time. */
    private static final int STRIP = 48;

    /**
     * The chosen terms.
     *
     * @param error an estimate of the weighted RMSE, good for comparing choices but not for reporting
     */
    public record Choice(int[][] terms, double error) {}

    private static final class Offer {
        final int[] term;
        double length;
        double outside;
        double score;
        int seen;
        int orphans;

        Offer(int[] term) {
            this.term = term;
        }
    }

    private final double[] weights;
    private final int most;
    private final Basis basis;
    private final Orthogonaliser span;
    private final int[] limits;
    private final List<int[]> accepted = new ArrayList<>();
    private final Set<List<Integer>> taken = new HashSet<>();
    private final Set<List<Integer>> offered = new HashSet<>();
    private final List<Offer> offers = new ArrayList<>();
    private final int[] highest;
    private Choice best;

    private GreedyTerms(double[][] x, double[] y, double[] weights, int most) {
        this.weights = weights;
        this.most = most;
        this.basis = new Basis(x);
        this.span = new Orthogonaliser(y, most);
        this.limits = Arrays.stream(x)
                .mapToInt(column -> Matrices.distinct(column) - 1)
                .toArray();
        this.highest = new int[x.length];
        this.best = new Choice(new int[1][x.length], Double.POSITIVE_INFINITY);
    }

    /**
     * Chooses at most this many terms for a table on [-1, 1]^d that is held by column.
     *
     * @param weights what an error of one counts for at each row
     */
    public static Choice choose(double[][] x, double[] y, double[] weights, int most, Monitor monitor) {
        GreedyTerms search = new GreedyTerms(x, y, weights, Math.max(1, most));
        search.accept(new int[x.length], Matrices.filled(y.length, 1), 0);
        double exact = ROUNDING * Math.sqrt(Kernel.BEST.dot(weights, weights, 0, y.length) / y.length);
        while (search.accepted.size() < Math.min(most, search.best.terms.length * 3 / 2 + 12)
                && search.best.error > exact
                && !monitor.stopped()
                && search.round()) {
            search.offers.removeIf(offer -> offer.outside <= SPENT * offer.length && offer.seen > 0);
        }
        return search.best;
    }

    /** Accepts the best few offers; false if none is left. */
    private boolean round() {
        Parallel.forRanges(offers.size(), STRIP, (from, to) -> score(offers.subList(from, to)));
        offers.sort(Comparator.comparingDouble(offer -> -offer.score));
        int first = span.size();
        int wanted = Math.min(most - first, 1 + (int) (GROWTH * first));
        List<Offer> shortlist = List.copyOf(offers.subList(0, Math.min(offers.size(), 2 * wanted)));
        double[][] columns = new double[shortlist.size()][weights.length];
        for (int c = 0; c < columns.length; c++) {
            basis.column(shortlist.get(c).term, columns[c]);
        }
        span.project(columns);
        if (shortlist.stream().anyMatch(offer -> offer.outside < 0.05 * offer.length)) {
            span.project(columns);
        }
        double leading = 0;
        while (span.size() < first + wanted) {
            int pick = -1;
            double gain = 0;
            for (int c = 0; c < columns.length; c++) {
                Offer offer = shortlist.get(c);
                offer.outside = offer.outside == 0 ? 0 : span.squares(columns[c]);
                double score = score(offer, columns[c]);
                if (score > gain) {
                    gain = score;
                    pick = c;
                }
            }
            leading = Math.max(leading, gain);
            // A much weaker term waits, since the neighbours of the stronger ones may be better.
            if (pick < 0 || gain < 0.02 * leading) {
                break;
            }
            shortlist.get(pick).outside = 0;
            accept(shortlist.get(pick).term, columns[pick], first);
            for (int c = 0; c < columns.length; c++) {
                if (shortlist.get(c).outside > 0) {
                    double overlap = Kernel.BEST.dot(columns[pick], columns[c], 0, weights.length);
                    Matrices.addMultiple(-overlap, columns[pick], columns[c], 0, weights.length);
                    shortlist.get(c).seen = span.size();
                }
            }
        }
        for (int c = 0; c < columns.length; c++) {
            Offer offer = shortlist.get(c);
            offer.outside = offer.outside == 0 ? 0 : span.squares(columns[c]);
        }
        return span.size() > first;
    }

    private void score(List<Offer> strip) {
        try (Scratch scratch = Scratch.open()) {
            double[][] columns = scratch.matrix(STRIP, weights.length);
            for (int c = 0; c < strip.size(); c++) {
                basis.column(strip.get(c).term, columns[c]);
            }
            double[][] coordinates = span.coordinates(
                    columns,
                    strip.size(),
                    strip.stream().mapToInt(offer -> offer.seen).min().orElseThrow());
            for (int c = 0; c < strip.size(); c++) {
                Offer offer = strip.get(c);
                if (offer.seen == 0) {
                    offer.length = span.squares(columns[c]);
                    offer.outside = offer.length;
                }
                offer.outside -= Kernel.BEST.dot(coordinates[c], coordinates[c], offer.seen, span.size());
                offer.seen = span.size();
                offer.orphans = orphans(offer.term);
                offer.score = score(offer, columns[c]);
            }
        }
    }

    /** The fall in the squared residual that a term would bring, less for each of its parents that is missing. */
    private double score(Offer offer, double[] column) {
        double along = span.alongResidual(column);
        return offer.outside > SPENT * offer.length
                ? along * along / offer.outside * Math.pow(ORPHAN, offer.orphans)
                : 0;
    }

    private int orphans(int[] term) {
        int missing = 0;
        for (int i = 0; i < term.length; i++) {
            if (term[i] > 0
                    && !taken.contains(key(moved(term, i, -1)))
                    && (term[i] < 2 || !taken.contains(key(moved(term, i, -2))))) {
                missing++;
            }
        }
        return missing;
    }

    private void accept(int[] term, double[] column, int first) {
        span.accept(column, first);
        accepted.add(term);
        taken.add(key(term));
        offered.add(key(term));
        double sum = 0;
        for (int row = 0; row < weights.length; row++) {
            double miss = span.leftOut(row) * weights[row];
            sum += miss * miss;
        }
        double error = Math.sqrt(sum / weights.length) * Math.exp(OPTIMISM * accepted.size() / weights.length);
        if (error < best.error) {
            best = new Choice(accepted.toArray(int[][]::new), error);
        }
        for (int i = 0; i < term.length; i++) {
            highest[i] = Math.max(highest[i], term[i]);
            // A step of two reaches past the terms that an even or odd function lacks.
            for (int step : new int[] {-1, 1, 2}) {
                offer(moved(term, i, step));
            }
        }
    }

    private void offer(int[] term) {
        if (IntStream.range(0, term.length).allMatch(i -> term[i] >= 0 && term[i] <= limits[i])
                && offered.add(key(term))) {
            basis.prepare(term);
            offers.add(new Offer(term));
        }
    }

    private static int[] moved(int[] term, int input, int step) {
        int[] moved = term.clone();
        moved[input] += step;
        return moved;
    }

    private static List<Integer> key(int[] term) {
        return Arrays.stream(term).boxed().toList();
    }
}
