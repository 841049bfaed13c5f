package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.model.Words;
import java.util.function.Function;

/** The experiments, in the order in which the theory unfolds. */
public enum Experiment {
    CHEBYSHEV2D(Chebyshev2d::run),
    CURSE(Curse::run),
    LAYER_CAKE(Bumps::run),
    FEATURES(Features::run),
    MONTE_CARLO(MonteCarlo::run),
    SINE(Sine::run),
    WIDTH(Width::run),
    DIMENSION(Dimension::run),
    BALANCE(Balances::run);

    @SuppressWarnings("ImmutableEnumChecker") // References to static methods.
    private final Function<Sizes, Findings> body;

    Experiment(Function<Sizes, Findings> body) {
        this.body = body;
    }

    public Findings run(Sizes sizes) {
        return body.apply(sizes).figures("experiment", Words.of(this));
    }
}
