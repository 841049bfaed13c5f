package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.linalg.Blocks;
import dev.ridgeline.internal.linalg.Qr;
import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Chebyshev series on the cube [-1, 1]^d, fitted by least squares to a table that is held by column. */
public final class SeriesFit {
    /** Beyond this many terms the triangular factor needs more than half a gigabyte. */
    public static final int MOST_TERMS = 8192;

    private SeriesFit() {}

    /** The series with every term up to the given degree in each input. */
    public static ChebyshevSeries tensor(double[][] x, double[] y, int... degrees) {
        return fit(x, y, terms(degrees, Integer.MAX_VALUE));
    }

    /** The series with every term whose degrees add up to at most the given one. */
    public static ChebyshevSeries totalDegree(double[][] x, double[] y, int degree) {
        return fit(x, y, terms(IntStream.range(0, x.length).map(i -> degree).toArray(), degree));
    }

    /** Every term within a degree for each input and a total degree. */
    public static int[][] terms(int[] highest, int total) {
        List<int[]> terms = new ArrayList<>(List.of(new int[highest.length]));
        for (int i = 0; i < highest.length; i++) {
            for (int t = 0, known = terms.size(); t < known; t++) {
                int room =
                        Math.min(highest[i], total - Arrays.stream(terms.get(t)).sum());
                if (terms.size() + (long) room > MOST_TERMS) {
                    throw new IllegalArgumentException("that degree gives more than " + MOST_TERMS + " terms in "
                            + Words.count(highest.length, "input")
                            + "; lower it, or give none to have the terms chosen");
                }
                for (int degree = 1; degree <= room; degree++) {
                    int[] term = terms.get(t).clone();
                    term[i] = degree;
                    terms.add(term);
                }
            }
        }
        return terms.toArray(int[][]::new);
    }

    /** The series with exactly these terms, given by their degree in each input. */
    public static ChebyshevSeries fit(double[][] x, double[] y, int[][] terms) {
        Qr.Columns columns = (from, count, into) -> {
            Basis basis = new Basis(Blocks.slice(x, from, count, new double[x.length][count]));
            for (int t = 0; t < terms.length; t++) {
                basis.column(terms[t], into[t]);
            }
        };
        // Terms that the rows cannot tell apart share their weight, instead of cancelling each other.
        double ridge = 1e-13 * Math.sqrt(y.length);
        return ChebyshevSeries.onCube(terms, Qr.solve(columns, terms.length, y, ridge));
    }
}
