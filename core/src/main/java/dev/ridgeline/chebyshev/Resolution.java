package dev.ridgeline.chebyshev;

import dev.ridgeline.model.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How the adaptive fit of a function of one number came out.
 *
 * @param error an estimate of the largest error
 * @param rmse an estimate of the root mean squared error from the pieces that are unfinished, or 0
 * @param noise the deviation of the noise that was found, or 0
 * @param places the poles if there are any, else the middle of the piece with the largest error
 * @param checked the points of the last check, which played no part in the fit
 */
public record Resolution(
        Chebyshev series, End end, double error, double rmse, double noise, double[] places, double[] checked) {
    /** Why the fit ended, from best to worst. */
    public enum End {
        /** It reached the rounding level, or the tolerance. */
        RESOLVED,
        /** It reached the floor that the rounding of x sets, well above that of the values. */
        INPUT_ROUNDING,
        /** The values are nothing but the rounding errors of terms that cancel. */
        RESIDUE,
        /** It reached slight noise, such as that of values with few digits. */
        SLIGHT_NOISE,
        /** The function is noisy, and more samples would average more of that away. */
        NOISE,
        /** It ran out of calls or pieces. */
        UNFINISHED,
        /** The function grows without bound. */
        POLE
    }

    /** A sentence on what kept the fit from the rounding level, for an input of this name; empty if nothing did. */
    public Optional<String> explain(String input) {
        String where = Arrays.stream(places)
                .limit(5)
                .mapToObj(x -> input + "="
                        + new BigDecimal(x).round(new MathContext(5)).doubleValue())
                .collect(Collectors.joining(", ", "near ", places.length > 5 ? " and elsewhere" : ""));
        return switch (end) {
            case RESOLVED -> Optional.empty();
            case INPUT_ROUNDING -> Optional.of(floor(input, error));
            case RESIDUE ->
                Optional.of(
                        "The values are rounding noise of about " + Words.of(noise) + ", so the model is a constant.");
            case SLIGHT_NOISE, NOISE -> Optional.of(smoothed(noise));
            case UNFINISHED ->
                Optional.of("The function is not resolved " + where + ", where the error is about " + Words.of(error)
                        + ".");
            case POLE -> Optional.of("The function has a pole " + where + "; fit a range that leaves it out.");
        };
    }

    /** The series, or an {@link UnresolvedException} that carries it. */
    Chebyshev resolved() {
        if (end == End.UNFINISHED || end == End.POLE) {
            throw new UnresolvedException(explain("x").orElseThrow(), series);
        }
        return series;
    }

    /** The length at which the first piece's coefficients fall under a level; foreseen, if it is unfinished. */
    public double lengthFor(double level) {
        double[] c = series.coefficients(0);
        return end == End.UNFINISHED ? new Decay(c).lengthFor(level) : Coefficients.chopped(c, level).length;
    }

    /** The sentence for an error that the rounding of some inputs sets. */
    public static String floor(String inputs, double error) {
        return "The rounding of " + inputs + " sets a floor of about " + Words.of(error) + " on the error.";
    }

    /** The sentence for noise of this deviation. */
    public static String smoothed(double noise) {
        return "The values carry noise of about " + Words.of(noise) + ", which was smoothed.";
    }
}
