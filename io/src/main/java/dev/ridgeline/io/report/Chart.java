package dev.ridgeline.io.report;

import java.util.Map;

/** A titled, interactive chart for a {@link Page}. Values that are not finite are left out. */
public abstract sealed class Chart permits Plot, Bars, HeatMap {
    private final String title;

    Chart(String title) {
        this.title = title;
    }

    final String title() {
        return title;
    }

    /** What the page's script draws, as maps, lists and arrays. */
    abstract Map<String, Object> data();

    /** A copy of a series, which must have the given length. */
    static double[] series(String name, double[] values, int length) {
        if (values.length != length) {
            throw new IllegalArgumentException(
                    "series '" + name + "' has " + values.length + " values for " + length + " places");
        }
        return values.clone();
    }
}
