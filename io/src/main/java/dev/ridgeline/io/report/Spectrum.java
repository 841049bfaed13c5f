package dev.ridgeline.io.report;

import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Transformed;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The chart of how fast a series' coefficients fall, which is the convergence of a fit that sampled a grid. */
final class Spectrum {
    /** The most points drawn; neighbouring degrees share one beyond that. */
    private static final int MOST_POINTS = 500;

    private final TreeMap<Integer, Double> largest = new TreeMap<>();

    private Spectrum() {}

    /** Empty unless the form is one series, perhaps transformed, with terms of several degrees. */
    static Optional<Chart> of(Approximant form) {
        if (form instanceof Transformed transformed) {
            return of(transformed.inner());
        }
        Spectrum spectrum = new Spectrum();
        if (form instanceof Chebyshev curve) {
            for (int p = 0; p < curve.pieces(); p++) {
                double[] piece = curve.coefficients(p);
                IntStream.range(0, piece.length).forEach(n -> spectrum.add(n, piece[n]));
            }
        } else if (form instanceof ChebyshevSeries series) {
            IntStream.range(0, series.parameters())
                    .forEach(t -> spectrum.add(Arrays.stream(series.degrees(t)).sum(), series.coefficient(t)));
        }
        return spectrum.largest.size() < 2 ? Optional.empty() : Optional.of(spectrum.chart());
    }

    private void add(int degree, double coefficient) {
        if (coefficient != 0) {
            largest.merge(degree, Math.abs(coefficient), Math::max);
        }
    }

    private Chart chart() {
        int step = largest.lastKey() / MOST_POINTS + 1;
        Map<Integer, Double> shown = new TreeMap<>();
        largest.forEach((degree, size) -> shown.merge(degree / step * step, size, Math::max));
        return new Plot("Decay of the coefficients", Axis.linear("total degree"), Axis.log("largest coefficient"))
                .points(
                        "coefficients",
                        shown.keySet().stream()
                                .mapToDouble(Integer::doubleValue)
                                .toArray(),
                        shown.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
}
