package dev.ridgeline.analysis;

import java.util.Arrays;
import java.util.List;

/** A function's mean, its deviation, and each input's first-order and total share of its variance. */
record Moments(Findings.Basis basis, Estimate mean, Estimate deviation, List<Estimate> first, List<Estimate> total) {
    /** The largest size among some values, or 1 if all are zero. Dividing by it keeps their squares in range. */
    static double scaleOf(double[] values) {
        double largest = Arrays.stream(values).map(Math::abs).max().orElse(0);
        return largest > 0 ? largest : 1;
    }
}
