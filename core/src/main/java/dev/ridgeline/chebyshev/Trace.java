package dev.ridgeline.chebyshev;

import java.util.Arrays;

/** Every sample taken on one stretch of a line, in order, so that none is taken twice and none is forgotten. */
final class Trace {
    private final Line line;
    private final int reserve;
    private double[] x = {};
    private double[] y = {};

    /** An empty trace that leaves this many calls for checking. */
    Trace(Line line, int reserve) {
        this.line = line;
        this.reserve = reserve;
    }

    double[] points() {
        return x;
    }

    /** The value at each of {@link #points}; NaN where the call failed. */
    double[] values() {
        return y;
    }

    /** The calls that refinement may still make. */
    int spare() {
        return line.remaining() - reserve;
    }

    double at(double point) {
        return at(new double[] {point})[0];
    }

    /** The values at points that never fall, calling the function where they are new. */
    double[] at(double[] points) {
        double[] missing = new double[points.length];
        int count = 0;
        for (int k = 0, known = 0; k < points.length; k++) {
            while (known < x.length && x[known] < points[k]) {
                known++;
            }
            if ((known == x.length || x[known] != points[k]) && (k == 0 || points[k - 1] != points[k])) {
                missing[count++] = points[k];
            }
        }
        if (count > 0) {
            missing = Arrays.copyOf(missing, count);
            add(missing, line.values(missing, reserve));
        }
        double[] values = new double[points.length];
        for (int k = 0, known = 0; k < points.length; k++) {
            while (x[known] < points[k]) {
                known++;
            }
            values[k] = y[known];
        }
        return values;
    }

    /** Merges in samples whose points rise. */
    void add(double[] points, double[] values) {
        double[] allX = new double[x.length + points.length];
        double[] allY = new double[allX.length];
        for (int k = 0, old = 0, added = 0; k < allX.length; k++) {
            if (added == points.length || (old < x.length && x[old] <= points[added])) {
                allX[k] = x[old];
                allY[k] = y[old++];
            } else {
                allX[k] = points[added];
                allY[k] = Double.isFinite(values[added]) ? values[added] : Double.NaN;
                added++;
            }
        }
        x = allX;
        y = allY;
    }

    /** The samples from one point to another, both included. */
    Trace between(double first, double last) {
        int from = (int) Arrays.stream(x).takeWhile(point -> point < first).count();
        int to = (int) Arrays.stream(x).takeWhile(point -> point <= last).count();
        Trace part = new Trace(line, reserve);
        part.x = Arrays.copyOfRange(x, from, to);
        part.y = Arrays.copyOfRange(y, from, to);
        return part;
    }
}
