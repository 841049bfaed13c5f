package dev.ridgeline.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a fit saw on its way to one output's model, for summaries and reports. Any list or array may be empty.
 *
 * @param reason one sentence on why this model won
 * @param notes what else the user should know, a sentence each
 * @param candidates the best few that were tried, best first
 * @param history the best error so far, as the fit went on
 * @param actual at most {@link #MOST_POINTS} true values that the error statement rests on
 * @param predicted what was predicted for each of those without seeing it
 * @param gradientError the estimated root mean squared error of each first derivative
 * @param hessianError the same for each second derivative
 */
public record Evidence(
        String reason,
        List<String> notes,
        List<Candidate> candidates,
        double[] history,
        double[] actual,
        double[] predicted,
        double[] gradientError,
        double[][] hessianError) {
    /** Enough to draw, and few enough to keep model files and pages small. */
    public static final int MOST_POINTS = 1000;

    /** The note on an error that was measured before the final fit. It goes when the error is measured afresh. */
    public static final String FEWER_ROWS =
            "The stated error comes from fits on fewer rows. Where error still falls steeply with rows, the final model is better.";

    /** A model that was tried, with the error by which it was compared. */
    public record Candidate(String name, int parameters, double rmse) {}

    public Evidence {
        notes = List.copyOf(notes);
        candidates = List.copyOf(candidates);
        if (actual.length != predicted.length) {
            throw new IllegalArgumentException(
                    predicted.length + " predictions for " + actual.length + " held-out values");
        }
    }

    /** A reason and notes alone. */
    public static Evidence of(String reason, List<String> notes) {
        double[] none = {};
        return new Evidence(reason, notes, List.of(), none, none, none, none, new double[0][]);
    }

    /** This evidence with these errors of the derivatives. */
    public Evidence withDerivativeErrors(double[] gradient, double[][] hessian) {
        return new Evidence(reason, notes, candidates, history, actual, predicted, gradient, hessian);
    }

    /** This evidence once the error has been measured afresh, on points with these values and predictions. */
    public Evidence remeasured(double[] values, double[] predictions) {
        int shown = Math.min(values.length, MOST_POINTS);
        return new Evidence(
                reason,
                notes.stream().filter(note -> !note.equals(FEWER_ROWS)).toList(),
                candidates,
                history,
                Arrays.copyOf(values, shown),
                Arrays.copyOf(predictions, shown),
                gradientError,
                hessianError);
    }

    /** This evidence with more notes. */
    public Evidence noting(List<String> more) {
        List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
        return new Evidence(reason, all, candidates, history, actual, predicted, gradientError, hessianError);
    }
}
