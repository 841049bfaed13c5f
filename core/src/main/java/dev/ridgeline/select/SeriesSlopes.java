package dev.ridgeline.select;

import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Output;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Estimates the errors of a series' derivatives. The error wiggles like the terms that come next after those of about
 * its own size, so it grows under differentiation as they do, on average.
 *
 * <p>On [-1, 1], the error of n terms is like T(n) if the series was cut short, and like T(n) - T(n - 2) if it
 * interpolates. Their slopes are about 2n and n times their size, and their curvatures n^3 / 2 and 3n^2 times. The
 * estimate takes 1.5n and n^2.5, which lie between.
 */
final class SeriesSlopes {
    /** A piece under this share of the mean width surrounds a singular place, where derivatives have no bound. */
    private static final double SLIVER = 0.01;

    private final Domain domain;
    private final int[] axes;

    /** Weighted sums of squared growth factors, with each varying input scaled to [-1, 1]. */
    private final double[] first;

    private final double[][] second;
    private double total;

    private SeriesSlopes(Domain domain) {
        this.domain = domain;
        this.axes = IntStream.range(0, domain.dimension())
                .filter(i -> !domain.input(i).isConstant())
                .toArray();
        this.first = new double[axes.length];
        this.second = new double[axes.length][axes.length];
    }

    /** The output with the errors of the derivatives of its series, which is in pieces or has several inputs. */
    static Output stated(Output output, Approximant series, Domain domain) {
        double rmse = DerivativeError.withoutNoise(
                output.accuracy().rmse(), output.accuracy().noise());
        SeriesSlopes slopes = new SeriesSlopes(domain);
        if (series instanceof Chebyshev pieces) {
            slopes.addPieces(pieces);
        } else {
            slopes.addTerms((ChebyshevSeries) series, rmse);
        }
        return slopes.scaledTo(rmse, output);
    }

    private void addPieces(Chebyshev series) {
        double[] breaks = series.breaks();
        for (int p = 0; p < series.pieces(); p++) {
            double share = (breaks[p + 1] - breaks[p]) / (series.upper() - series.lower());
            if (share > SLIVER / series.pieces()) {
                add(share, new int[] {series.coefficients(p).length}, 1 / share);
            }
        }
    }

    private void addTerms(ChebyshevSeries series, double rmse) {
        int[] next = new int[axes.length];
        for (int term = 0; term < series.parameters(); term++) {
            int[] degrees = series.degrees(term);
            Arrays.setAll(next, a -> degrees[axes[a]] + 1);
            double ratio = Math.abs(series.coefficient(term)) / rmse;
            double likeness = Math.min(ratio, 1 / ratio);
            add(likeness > 0 ? likeness * likeness : 0, next, 1);
        }
    }

    /** Counts a term of degrees n, on a piece that is {@code stretch} times narrower than the domain. */
    private void add(double weight, int[] n, double stretch) {
        total += weight;
        for (int a = 0; a < n.length; a++) {
            double slope = 1.5 * n[a] * stretch;
            first[a] += weight * slope * slope;
            for (int b = 0; b < n.length; b++) {
                double curvature = stretch * (a == b ? stretch * n[a] * n[a] * Math.sqrt(n[a]) : slope * 1.5 * n[b]);
                second[a][b] += weight * curvature * curvature;
            }
        }
    }

    private Output scaledTo(double rmse, Output output) {
        int d = domain.dimension();
        double[] gradient = new double[d];
        double[][] hessian = new double[d > DerivativeError.MOST_INPUTS ? 0 : d][d];
        for (int a = 0; total > 0 && a < axes.length; a++) {
            double unit = rmse / halfWidth(a);
            gradient[axes[a]] = unit * Math.sqrt(first[a] / total);
            for (int b = 0; hessian.length > 0 && b < axes.length; b++) {
                hessian[axes[a]][axes[b]] = unit / halfWidth(b) * Math.sqrt(second[a][b] / total);
            }
        }
        return Check.withEvidence(output, output.evidence().withDerivativeErrors(gradient, hessian));
    }

    private double halfWidth(int axis) {
        return domain.input(axes[axis]).width() / 2;
    }
}
