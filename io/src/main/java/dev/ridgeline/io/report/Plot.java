package dev.ridgeline.io.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lines, points and bands over two numeric axes. Series that share a name share a colour and a legend entry. */
public final class Plot extends Chart {
    private final Axis across;
    private final Axis up;
    private final List<Map<String, Object>> series = new ArrayList<>();
    private final List<Double> reached = new ArrayList<>();

    public Plot(String title, Axis across, Axis up) {
        super(title);
        this.across = across;
        this.up = up;
    }

    /** Adds a solid line, with a marker at each point if there are only a few. */
    public Plot line(String name, double[] x, double[] y) {
        return add("line", name, x, y);
    }

    /** Adds unconnected points. */
    public Plot points(String name, double[] x, double[] y) {
        return add("points", name, x, y);
    }

    /** Adds a dashed line, for a bound or a reference. */
    public Plot guide(String name, double[] x, double[] y) {
        return add("guide", name, x, y);
    }

    /** Adds the shaded area between two curves. */
    public Plot band(String name, double[] x, double[] low, double[] high) {
        series.add(Map.of(
                "kind", "band",
                "name", name,
                "x", x.clone(),
                "y", series(name, low, x.length),
                "high", series(name, high, x.length)));
        return this;
    }

    /** Makes the vertical axis reach a value, so that several plots can share one scale. */
    Plot reaching(double y) {
        reached.add(y);
        return this;
    }

    private Plot add(String kind, String name, double[] x, double[] y) {
        series.add(Map.of("kind", kind, "name", name, "x", x.clone(), "y", series(name, y, x.length)));
        return this;
    }

    @Override
    Map<String, Object> data() {
        return Map.of("kind", "plot", "x", across.data(), "y", up.data(), "series", series, "reached", reached);
    }
}
