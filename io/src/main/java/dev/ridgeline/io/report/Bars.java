package dev.ridgeline.io.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Horizontal bars, a group for each name, from the top down. On a logarithmic axis they are drawn as dots. */
public final class Bars extends Chart {
    private final List<String> names;
    private final Axis length;
    private final List<Map<String, Object>> series = new ArrayList<>();

    public Bars(String title, List<String> names, Axis length) {
        super(title);
        this.names = List.copyOf(names);
        this.length = length;
    }

    /** Adds one bar to each group. */
    public Bars add(String name, double[] values) {
        series.add(Map.of("name", name, "values", series(name, values, names.size())));
        return this;
    }

    @Override
    Map<String, Object> data() {
        return Map.of("kind", "bars", "names", names, "x", length.data(), "series", series);
    }
}
