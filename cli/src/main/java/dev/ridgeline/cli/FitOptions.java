package dev.ridgeline.cli;

import dev.ridgeline.Fitter;
import dev.ridgeline.Ridgeline;
import dev.ridgeline.network.Activation;
import dev.ridgeline.select.Effort;
import dev.ridgeline.select.Method;
import dev.ridgeline.select.Optimizer;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every fit takes, whatever its samples come from. */
final class FitOptions {
    @Option(
            names = "--method",
            paramLabel = "M",
            description = "The family of models: ${COMPLETION-CANDIDATES}. Default: auto.")
    private Method method = Method.AUTO;

    @Option(
            names = "--tolerance",
            paramLabel = "T",
            description = "Ask for a largest error of at most T times the output's range.")
    private @Nullable Double tolerance;

    @Option(names = "--absolute-tolerance", paramLabel = "E", description = "Ask for a largest error of at most E.")
    private @Nullable Double absoluteTolerance;

    @Option(
            names = "--effort",
            paramLabel = "E",
            description = "Trades time for accuracy: ${COMPLETION-CANDIDATES}. Default: normal.")
    private Effort effort = Effort.NORMAL;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds every random choice. Default: 0.")
    private long seed;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Default: one per core. The model does not depend on it.")
    private @Nullable Integer threads;

    @Option(
            names = "--time-limit",
            paramLabel = "S",
            description = "Keep the best model after about S seconds. The model then depends on the machine's speed.")
    private @Nullable Double timeLimit;

    @Option(
            names = "--degree",
            paramLabel = "N",
            split = ",",
            description = "Fit a tensor series of this degree, or of one degree per input.")
    private int @Nullable [] degrees;

    @Option(
            names = "--total-degree",
            paramLabel = "N",
            description = "Fit the series whose terms' degrees add up to at most N.")
    private @Nullable Integer totalDegree;

    @Option(
            names = "--width",
            paramLabel = "W",
            description = "Fit exactly one plain network, with W units per hidden layer.")
    private @Nullable Integer width;

    @Option(names = "--depth", paramLabel = "D", description = "The number of hidden layers. Default with --width: 1.")
    private @Nullable Integer depth;

    @Option(names = "--activation", paramLabel = "A", description = "One of ${COMPLETION-CANDIDATES}. Default: tanh.")
    private @Nullable Activation activation;

    @Option(
            names = "--optimizer",
            paramLabel = "O",
            description = "lm (Levenberg-Marquardt) or adam. Default: lm, up to 2,000 weights.")
    private @Nullable Optimizer optimizer;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "The optimizer's steps. Default: 300 for lm, 2000 for adam.")
    private @Nullable Integer steps;

    @Option(names = "--rate", paramLabel = "R", description = "Adam's learning rate. Default: 0.005.")
    private @Nullable Double rate;

    @Option(names = "--batch", paramLabel = "N", description = "Rows per step of Adam. Default: all.")
    private @Nullable Integer batch;

    Effort effort() {
        return effort;
    }

    /** A fitter with these options. */
    Fitter fitter() {
        if (tolerance != null && absoluteTolerance != null) {
            throw new IllegalArgumentException("give --tolerance or --absolute-tolerance, not both");
        }
        if (degrees != null && totalDegree != null) {
            throw new IllegalArgumentException("give --degree or --total-degree, not both");
        }
        Fitter fitter = Ridgeline.fitter().method(method).effort(effort).seed(seed);
        Optional.ofNullable(tolerance).ifPresent(fitter::tolerance);
        Optional.ofNullable(absoluteTolerance).ifPresent(fitter::absoluteTolerance);
        Optional.ofNullable(threads).ifPresent(fitter::threads);
        Optional.ofNullable(timeLimit)
                .map(seconds -> Duration.ofNanos((long) (seconds * 1e9)))
                .ifPresent(fitter::timeLimit);
        Optional.ofNullable(degrees).ifPresent(fitter::degree);
        Optional.ofNullable(totalDegree).ifPresent(fitter::totalDegree);
        Optional.ofNullable(width).ifPresent(fitter::width);
        Optional.ofNullable(depth).ifPresent(fitter::depth);
        Optional.ofNullable(activation).ifPresent(fitter::activation);
        Optional.ofNullable(optimizer).ifPresent(fitter::optimizer);
        Optional.ofNullable(steps).ifPresent(fitter::steps);
        Optional.ofNullable(rate).ifPresent(fitter::rate);
        Optional.ofNullable(batch).ifPresent(fitter::batch);
        return fitter;
    }
}
