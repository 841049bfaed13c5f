package dev.ridgeline.theory;

import java.util.OptionalLong;

/**
 * The part of a risk bound that comes from having only so many samples. It must not fall as the width or the depth
 * grows.
 */
@FunctionalInterface
public interface Estimation {
    double at(double width, double depth, double samples);

    default Estimation plus(Estimation other) {
        return (width, depth, samples) -> at(width, depth, samples) + other.at(width, depth, samples);
    }

    /** scale W^a D^b n^-c (ln n)^gamma, for width W, depth D and n samples. */
    record Power(double scale, double a, double b, double c, double gamma) implements Estimation {
        public Power {
            Checks.positive("a3", scale);
            Checks.positive("the width's estimation exponent", a);
            Checks.positive("the depth's estimation exponent", b);
            Checks.positive("the samples' estimation exponent", c);
            Checks.notNegative("the log exponent", gamma);
        }

        /** scale sqrt(W D / n). */
        public static Power root(double scale) {
            return new Power(scale, 0.5, 0.5, 0.5, 0);
        }

        @Override
        public double at(double width, double depth, double samples) {
            return scale
                    * Math.pow(width, a)
                    * Math.pow(depth, b)
                    * Math.pow(samples, -c)
                    * Math.pow(Math.log(samples), gamma);
        }
    }

    /**
     * The price of a bound that holds for many architectures at once with probability 1 - eta: scale sqrt(ln(M / eta) /
     * 2n).
     *
     * @param candidates M; if empty, every width and depth is a candidate, and M is W (W + 1) D (D + 1)
     */
    record Confidence(double scale, double eta, OptionalLong candidates) implements Estimation {
        /** No such term. */
        public static final Confidence NONE = new Confidence(0, 0.05, OptionalLong.of(1));

        public Confidence {
            Checks.notNegative("a4", scale);
            Checks.between("the number of candidates", candidates.orElse(1), 1, Long.MAX_VALUE);
            if (!(eta > 0 && eta < 1)) {
                throw new IllegalArgumentException("eta must be between 0 and 1, not " + eta);
            }
        }

        @Override
        public double at(double width, double depth, double samples) {
            double count = candidates.isPresent()
                    ? (double) candidates.getAsLong()
                    : width * (width + 1) * depth * (depth + 1);
            return scale * Math.sqrt(Math.log(count / eta) / (2 * samples));
        }
    }
}
