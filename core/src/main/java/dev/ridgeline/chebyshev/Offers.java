package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The terms that may join a sparse series next: the neighbours of those that it has. */
final class Offers {
    /** A step of two reaches past the terms that an even or odd function lacks. */
    private static final int[] STEPS = {-1, 1, 2};

    /** Beyond this many offers, the least promising are withdrawn before the dear part of their scoring. */
    private static final int MOST = 2500;

    /** With more inputs than this, one must matter by itself before it is tried in products. */
    private static final int MANY_INPUTS = 100;

    /** Offers scored by one thread at a time. */
    private static final int STRIP = 48;

    /** A term's score is cut to this share for each parent that the series lacks, since such terms often fit only chance. */
    private static final double ORPHANED = 0.3;

    /** A column with less than this share of its squared length outside the series adds only rounding noise. */
    private static final double SPENT = 1e-12;

    /** A term with the squared length of its column, and of the part outside the first {@code seen} accepted columns. */
    static final class Offer {
        final int[] term;
        double length;
        double outside;
        int seen;
        private double trust;
        private double score;

        private Offer(int[] term) {
            this.term = term;
        }

        /** The fall in the squared residual that the term would bring, less for each missing parent. */
        double score(double alongResidual) {
            return isSpent() ? 0 : alongResidual * alongResidual / outside * trust;
        }

        boolean isSpent() {
            return outside <= SPENT * length;
        }
    }

    private final Basis basis;
    private final Orthogonaliser span;
    private final int rows;
    private final int[] limits;
    private final boolean[] active;
    private final Set<String> taken = new HashSet<>();
    private final Set<String> known = new HashSet<>();
    private final List<Offer> open = new ArrayList<>();

    Offers(double[][] x, Basis basis, Orthogonaliser span) {
        this.basis = basis;
        this.span = span;
        this.rows = x[0].length;
        this.active = new boolean[x.length];
        this.limits = Arrays.stream(x)
                .mapToInt(column -> Vectors.distinct(column) - 1)
                .toArray();
    }

    /** Notes that a term was accepted, and offers its neighbours. */
    void spreadFrom(int[] term) {
        taken.add(key(term));
        known.add(key(term));
        boolean everywhere = term.length <= MANY_INPUTS || taken.size() == 1;
        for (int i = 0; i < term.length; i++) {
            active[i] |= term[i] > 0;
            if (!everywhere && !active[i]) {
                continue;
            }
            for (int step : STEPS) {
                int[] neighbour = moved(term, i, step);
                if (neighbour[i] >= 0 && neighbour[i] <= limits[i] && known.add(key(neighbour))) {
                    basis.prepare(neighbour);
                    open.add(new Offer(neighbour));
                }
            }
        }
    }

    /** The offers that would lower the residual most, best first. */
    List<Offer> best(int count) {
        open.removeIf(offer -> offer.length > 0 && offer.isSpent());
        if (open.size() > MOST) {
            rank(false);
            List<Offer> withdrawn = open.subList(MOST * 2 / 3, open.size());
            withdrawn.forEach(offer -> known.remove(key(offer.term)));
            withdrawn.clear();
        }
        open.sort(Comparator.comparingInt(offer -> offer.seen));
        rank(true);
        return List.copyOf(open.subList(0, Math.min(count, open.size())));
    }

    /** Unless {@code exact}, columns are not projected anew, which is cheap and can only understate their scores. */
    private void rank(boolean exact) {
        Parallel.forRanges(open.size(), STRIP, (from, to) -> {
            try (Scratch scratch = Scratch.open()) {
                List<Offer> strip = open.subList(from, to);
                double[][] columns = scratch.matrix(STRIP, rows);
                for (int c = 0; c < strip.size(); c++) {
                    Offer offer = strip.get(c);
                    basis.column(offer.term, columns[c]);
                    if (offer.length == 0) {
                        offer.length = span.squares(columns[c]) + Double.MIN_NORMAL;
                        offer.outside = offer.length;
                    }
                }
                if (exact) {
                    project(strip, columns);
                }
                for (int c = 0; c < strip.size(); c++) {
                    Offer offer = strip.get(c);
                    offer.trust = offer.trust == 1 ? 1 : trust(offer.term);
                    offer.score = offer.score(span.alongResidual(columns[c]));
                }
            }
        });
        open.sort((a, b) -> Double.compare(b.score, a.score));
    }

    private void project(List<Offer> strip, double[][] columns) {
        double[][] coordinates = span.coordinates(columns, strip.size(), strip.get(0).seen);
        for (int c = 0; c < strip.size(); c++) {
            Offer offer = strip.get(c);
            offer.outside -= Kernel.BEST.dot(coordinates[c], coordinates[c], offer.seen, span.size());
            offer.seen = span.size();
        }
    }

    private double trust(int[] term) {
        double trust = 1;
        for (int i = 0; i < term.length; i++) {
            boolean rooted = term[i] == 0
                    || taken.contains(key(moved(term, i, -1)))
                    || (term[i] > 1 && taken.contains(key(moved(term, i, -2))));
            trust *= rooted ? 1 : ORPHANED;
        }
        return trust;
    }

    private static int[] moved(int[] term, int input, int step) {
        int[] moved = term.clone();
        moved[input] += step;
        return moved;
    }

    /** The degrees as code points: a compact key that remembers its hash. */
    private static String key(int[] term) {
        return new String(term, 0, term.length);
    }
}
