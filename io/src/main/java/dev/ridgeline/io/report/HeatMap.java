package dev.ridgeline.io.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Coloured cells on a grid, with a colour scale. Cells are equally wide, whatever the spacing of the grid. */
public final class HeatMap extends Chart {
    private final Map<String, Object> grid;
    private final List<Map<String, Object>> marks = new ArrayList<>();

    /**
     * A map of {@code values[j][i]} at {@code x[i]}, {@code y[j]}.
     *
     * @param x the columns' places, ascending
     * @param y the rows' places, ascending
     */
    public HeatMap(String title, String xLabel, double[] x, String yLabel, double[] y, Axis colour, double[][] values) {
        super(title);
        if (values.length != y.length) {
            throw new IllegalArgumentException("a heat map has " + values.length + " rows for " + y.length + " places");
        }
        List<double[]> rows =
                Arrays.stream(values).map(row -> series(title, row, x.length)).toList();
        grid = Map.of(
                "xLabel",
                xLabel,
                "x",
                x.clone(),
                "yLabel",
                yLabel,
                "y",
                y.clone(),
                "colour",
                colour.data(),
                "values",
                rows);
    }

    /** Marks the cell nearest to a point. Marks that share a name share a symbol. */
    public HeatMap mark(String name, double x, double y) {
        marks.add(Map.of("name", name, "x", x, "y", y));
        return this;
    }

    @Override
    Map<String, Object> data() {
        return Map.of("kind", "heatMap", "grid", grid, "marks", marks);
    }
}
