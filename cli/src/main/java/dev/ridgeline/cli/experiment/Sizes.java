package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.theory.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that override an experiment's sizes. Each experiment reads those that apply to it. */
public final class Sizes {
    /** Keeps the largest experiment to about a gigabyte. */
    private static final int MOST = 100_000;

    private static final int MOST_SIDE = 1000;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of targets, rows and weights. Default: 0.")
    private long seed;

    @Option(
            names = {"--widths", "--width"},
            split = ",",
            paramLabel = "W",
            description = "Network widths; for layer-cake, units.")
    private List<Integer> widths = new ArrayList<>();

    @Option(
            names = {"--dimensions", "--dim"},
            split = ",",
            paramLabel = "D",
            description = "Numbers of inputs.")
    private List<Integer> dimensions = new ArrayList<>();

    @Option(names = "--rows", paramLabel = "N", description = "Training rows; for balance, samples.")
    private @Nullable Integer rows;

    @Option(names = "--grid", paramLabel = "N", description = "Points per axis, for chebyshev2d and features.")
    private @Nullable Integer grid;

    @Option(names = "--steps", paramLabel = "N", description = "Steps of Adam.")
    private @Nullable Integer steps;

    @Option(names = "--networks", paramLabel = "N", description = "Networks to average over, for monte-carlo.")
    private @Nullable Integer networks;

    /** Refuses sizes that no experiment can use. */
    public void check() {
        widths.forEach(width -> require("--widths", width, 1, MOST));
        dimensions.forEach(dimension -> require("--dimensions", dimension, 1, MOST_SIDE));
        require("--rows", rows, 20, 100 * MOST);
        require("--grid", grid, 2, MOST_SIDE);
        require("--steps", steps, 1, 100 * MOST);
        require("--networks", networks, 1, MOST);
    }

    private static void require(String option, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw new IllegalArgumentException(
                    option + " must be from " + least + " to " + Findings.spell(most) + ", not " + value);
        }
    }

    /** An independent seed for one purpose. */
    long seed(int purpose) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + purpose).nextLong();
    }

    List<Integer> widths(Integer... usual) {
        return widths.isEmpty()
                ? List.of(usual)
                : widths.stream().sorted().distinct().toList();
    }

    List<Integer> dimensions(Integer... usual) {
        return dimensions.isEmpty()
                ? List.of(usual)
                : dimensions.stream().sorted().distinct().toList();
    }

    int rows(int usual) {
        return Objects.requireNonNullElse(rows, usual);
    }

    int grid(int usual) {
        return Objects.requireNonNullElse(grid, usual);
    }

    int steps(int usual) {
        return Objects.requireNonNullElse(steps, usual);
    }

    int networks(int usual) {
        return Objects.requireNonNullElse(networks, usual);
    }
}
