package dev.ridgeline.select;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.chebyshev.GreedyTerms;
import dev.ridgeline.chebyshev.SeriesFit;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;

/** Fits Chebyshev series to tables. */
final class SeriesLearner {
    private static final int MOST_TERMS = 600;

    /** Rows on which terms are chosen; their coefficients then come from all rows. */
    private static final int CHOOSING_ROWS = 4000;

    /** A series with more terms per row than this follows the rows, not the function. */
    private static final double MOST_TERMS_PER_ROW = 0.75;

    /** A sparse series, with its own hopeful estimate of its RMSE. */
    record Sparse(Contender contender, double estimate) {}

    private SeriesLearner() {}

    /** The sparse series whose terms are chosen greedily. */
    static Sparse sparse(Samples rows, Logs logs, Job job) {
        Coding coding = Coding.of(rows, logs);
        Samples choosing = Folds.thinned(rows, job.scaled(CHOOSING_ROWS));
        GreedyTerms.Choice choice = choose(choosing, coding, job.scaled(MOST_TERMS), job.monitor());
        return new Sparse(withTerms(rows, coding, choice.terms()), choice.error());
    }

    /** The series of the degree that the user gave. */
    static Contender ofDegree(Samples rows, Settings.DegreeChoice degree) {
        Coding coding = Coding.of(rows, Logs.NONE);
        int[] given = degree.perInput(coding.inputs());
        int[] highest = coding.features().stream()
                .mapToInt(feature -> Math.min(
                        given[feature.input()], feature.kind() == Feature.Kind.INDICATOR ? 1 : Integer.MAX_VALUE))
                .toArray();
        return withTerms(rows, coding, SeriesFit.terms(highest, degree.total() ? given[0] : Integer.MAX_VALUE));
    }

    /** The mean of the output. */
    static Contender constant(Samples rows) {
        Coding coding = Coding.of(rows, Logs.NONE);
        return new Contender(
                Method.CHEBYSHEV,
                coding.wrap(ChebyshevSeries.onCube(new int[1][coding.features().size()], new double[1])),
                SeriesLearner::constant);
    }

    /** Chooses terms; the error is in the output's units. */
    static GreedyTerms.Choice choose(Samples rows, Coding coding, int most, Monitor monitor) {
        double[] units = coding.logarithmic() ? rows.y()[0].clone() : Vectors.filled(rows.rows(), 1);
        double unit = Vectors.rms(units);
        Vectors.scale(units, 1 / unit, 0, units.length);
        GreedyTerms.Choice choice = GreedyTerms.choose(
                coding.x(rows),
                coding.y(rows),
                units,
                Math.min(most, (int) (MOST_TERMS_PER_ROW * rows.rows()) + 1),
                monitor);
        return new GreedyTerms.Choice(choice.terms(), choice.error() * unit * coding.scale());
    }

    private static Contender withTerms(Samples rows, Coding coding, int[][] terms) {
        return new Contender(
                Method.CHEBYSHEV,
                coding.wrap(SeriesFit.fit(coding.x(rows), coding.y(rows), terms)),
                more -> withTerms(more, coding, terms));
    }
}
