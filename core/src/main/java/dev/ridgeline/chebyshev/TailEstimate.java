package dev.ridgeline.chebyshev;

import java.util.stream.IntStream;

/**
 * What a tensor's last coefficients say about its error.
 *
 * @param noise the deviation of the noise in the values if that is all that the last coefficients hold, else 0
 * @param negligible the size up to which a coefficient is noise or rounding
 */
public record TailEstimate(double rmse, double maxError, double noise, double negligible) {
    /** The median magnitude of normal noise, in deviations. */
    private static final double MEDIAN = 0.6745;

    /** The last coefficients are noise if they are within this factor of those in the tensor's far corner. */
    private static final double WHITE = 3;

    /** The largest of many errors, as a multiple of their root mean square. */
    private static final double PEAK = 4;

    static TailEstimate of(Tensor tensor, double[] values) {
        int[] sizes = tensor.sizes();
        int[] axes = IntStream.range(0, sizes.length).filter(i -> sizes[i] > 1).toArray();
        double rounding = Coefficients.EPSILON * Coefficients.largest(values);
        double[] corner = tensor.corner();
        double each = axes.length == 0 ? 0 : corner[corner.length / 2] / MEDIAN;
        // In one dimension the corner is the tail itself, and a kink's tail is nearly as flat as noise.
        boolean white =
                axes.length != 1 || (new Decay(tensor.profile(axes[0])).flat() && Edges.isRoughThroughout(values));
        double negligible = Math.max(rounding / 4, white ? Coefficients.significance(values.length) * each : 0);
        double rmse = 0;
        double maxError = 0;
        for (int i : axes) {
            double[] profile = tensor.profile(i);
            Decay decay = new Decay(profile);
            if (decay.lastTwo() > WHITE * each * Math.sqrt((double) values.length / sizes[i])) {
                white = false;
            } else if (axes.length > 1 || white) {
                continue;
            }
            rmse = Math.hypot(rmse, decay.rmse());
            maxError += decay.error();
        }
        double noise = each * Math.sqrt(values.length / Math.pow(2, axes.length));
        rmse = Math.max(rounding / 2, axes.length > 1 || white ? Math.hypot(rmse, noise) : rmse);
        return new TailEstimate(
                rmse,
                Math.max(maxError, PEAK * Math.max(rmse, axes.length * axes.length * rounding)),
                white ? noise : 0,
                negligible);
    }
}
