package dev.ridgeline.io.report;

import java.util.Map;

/** The label and the scale of a chart's axis. A logarithmic axis leaves out values that are not positive. */
public record Axis(String label, boolean logarithmic) {
    public static Axis linear(String label) {
        return new Axis(label, false);
    }

    public static Axis log(String label) {
        return new Axis(label, true);
    }

    Map<String, Object> data() {
        return Map.of("label", label, "log", logarithmic);
    }
}
