package dev.ridgeline.select;

import java.util.OptionalInt;

/**
 * Which networks a {@link TablePlan} considers.
 *
 * @param effort bounds the count of weights, to about 700 on 2,000 rows at normal effort
 * @param steps the most steps for each network; by default as many as a fit takes
 */
public record PlanLimits(int mostWidth, int mostDepth, Effort effort, OptionalInt steps, long seed) {
    /** Widths to 64 and depths to 3. */
    public static final PlanLimits DEFAULT = new PlanLimits(64, 3, Effort.NORMAL, OptionalInt.empty(), 0);

    /** Each depth has a climb of its own, and deeper tanh networks train poorly. */
    private static final int DEEPEST = 8;

    public PlanLimits {
        if (mostWidth < 1 || mostDepth < 1 || mostDepth > DEEPEST || steps.orElse(1) < 1) {
            throw new IllegalArgumentException("a plan from a table needs a largest width of 1 or more (got "
                    + mostWidth + "), a largest depth from 1 to " + DEEPEST + " (got " + mostDepth
                    + ") and at least one step");
        }
    }
}
