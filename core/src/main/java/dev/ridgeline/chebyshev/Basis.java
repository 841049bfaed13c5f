package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The Chebyshev polynomials of each column of a table, computed as far as they are needed. */
final class Basis {
    private final int rows;
    private final List<List<double[]>> polynomials;

    Basis(double[][] x) {
        this.rows = x[0].length;
        double[] ones = Vectors.filled(rows, 1);
        this.polynomials = Arrays.stream(x)
                .<List<double[]>>map(t -> new ArrayList<>(List.of(ones, t)))
                .toList();
    }

    /** Computes what a term needs. After that, any thread may ask for its column. */
    void prepare(int[] term) {
        for (int i = 0; i < term.length; i++) {
            List<double[]> known = polynomials.get(i);
            for (int n = known.size(); n <= term[i]; n++) {
                double[] next = new double[rows];
                ChebyshevSeries.recur(known.get(1), known.get(n - 1), known.get(n - 2), next, rows);
                known.add(next);
            }
        }
    }

    /** Writes a term's value at each row. */
    void column(int[] term, double[] into) {
        prepare(term);
        double[] product = polynomials.get(0).get(0);
        for (int i = 0; i < term.length; i++) {
            if (term[i] > 0) {
                Kernel.BEST.product(product, polynomials.get(i).get(term[i]), into, rows);
                product = into;
            }
        }
        System.arraycopy(product, 0, into, 0, rows);
    }
}
