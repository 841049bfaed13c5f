package dev.ridgeline.cli;

import dev.ridgeline.cli.theory.Costs;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.theory.CoefficientCount;
import dev.ridgeline.theory.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code cost} command. */
@Command(
        name = "cost",
        description = "Counts the coefficients that an error needs, beside the width that Barron's bound asks for.",
        footer = {
            "%nExamples:",
            "  ridgeline cost --dim 10 --error 1e-3 --smoothness 4",
            "  ridgeline cost --dim 20 --error 1e-6 --rho 3 --barron-norm 4.4 --radius 1",
            "  ridgeline cost --model series.json --error 1e-6 --smoothness 2"
        })
final class CostCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--dim", paramLabel = "D", description = "The number of inputs.")
    private @Nullable Integer dimension;

    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "Instead of --dim, a fitted Chebyshev series: give its Sobolev norm and where it can be cut.")
    private @Nullable Path model;

    @Option(names = "--error", paramLabel = "E", required = true, description = "The RMSE to reach.")
    private double error;

    @ArgGroup(multiplicity = "1")
    private Regularity regularity = new Regularity();

    @Option(names = "--norm", paramLabel = "S", description = "The coefficient Sobolev norm. Default: 1.")
    private double norm = 1;

    @Option(names = "--barron-norm", paramLabel = "C_f", description = "The Barron norm. Default: 1.")
    private double barronNorm = 1;

    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "The domain's radius, for Barron's bound. Default: sqrt(D), that of the cube [-1, 1]^D.")
    private @Nullable Double radius;

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    static final class Regularity {
        @Option(names = "--smoothness", paramLabel = "K", description = "The function's Sobolev order.")
        private @Nullable Double smoothness;

        @Option(
                names = "--rho",
                paramLabel = "R",
                description = "The Bernstein parameter of an analytic function. Its count is an order of magnitude.")
        private @Nullable Double rho;

        @Option(names = "--degree", paramLabel = "N", description = "The polynomial degree, if you know it.")
        private long degree;

        CoefficientCount count(int dimension, double error, double norm) {
            if (smoothness != null) {
                return CoefficientCount.sobolev(dimension, error, smoothness, norm);
            }
            return rho != null
                    ? CoefficientCount.analytic(dimension, error, rho)
                    : new CoefficientCount(dimension, degree);
        }
    }

    CostCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        findings().print(console, json);
        return 0;
    }

    private Findings findings() throws IOException {
        if (dimension != null && model == null) {
            CoefficientCount count = regularity.count(dimension, error, norm);
            Region ball = new Region.Ball(dimension, radius == null ? Math.sqrt(dimension) : radius);
            return Costs.compare(count, error, barronNorm, ball.radius());
        }
        if (dimension == null && model != null && regularity.smoothness != null) {
            return Costs.truncation(console.model(model), regularity.smoothness, error);
        }
        throw new IllegalArgumentException("give either --dim, or --model with --smoothness");
    }
}
