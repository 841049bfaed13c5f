package dev.ridgeline.cli.theory;

import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Network;
import dev.ridgeline.select.Constructions;
import dev.ridgeline.theory.Barron;
import dev.ridgeline.theory.BarronFunction;
import dev.ridgeline.theory.LayerCake;
import dev.ridgeline.theory.Region;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Barron's norms, bound and construction, for functions whose spectrum is known. */
public final class KnownFunctions {
    /** A construction of up to this many weights is measured even if it is not to be saved. */
    private static final long QUICK = 200_000;

    private KnownFunctions() {}

    /** {@code exact} tells whether f's norms are exact or upper bounds, and {@code box} names the region's inputs. */
    public static Request.Answer study(BarronFunction f, boolean exact, Region region, Domain box, Request request) {
        double norm = f.norm(region);
        String shape = region instanceof Region.Ball ? "ball" : "box";
        Findings findings = new Findings("Barron's theorem in " + Words.count(f.dimension(), "dimension"))
                .table(
                        List.of(),
                        List.of(
                                Findings.row("Fourier norm C_f", Findings.digits(f.fourierNorm(), 8)),
                                Findings.row("norm C on the " + shape, Findings.digits(norm, 8)),
                                Findings.row("radius of the " + shape, Findings.digits(region.radius(), 8))))
                .figures(
                        "dimension",
                        f.dimension(),
                        "fourierNorm",
                        f.fourierNorm(),
                        "norm",
                        norm,
                        "exact",
                        exact,
                        "region",
                        shape,
                        "radius",
                        region.radius());
        if (!exact) {
            findings.say("These are upper bounds, which are met if no two ridges are parallel.");
        }
        Optional<BigInteger> width = bound(findings, norm, request);
        if (width.isEmpty() || (!request.build() && width.get().doubleValue() * (f.dimension() + 2) > QUICK)) {
            return new Request.Answer(findings, Optional.empty());
        }
        if (width.get().doubleValue() * (f.dimension() + 2) > Barron.MOST_WEIGHTS) {
            throw new IllegalArgumentException("a width of " + Findings.spell(width.get())
                    + " is too large to build; the limit is " + Words.count(Barron.MOST_WEIGHTS, "weight"));
        }
        int units = width.get().intValueExact();
        double sharpness = request.sharpness().orElse(units);
        Network network = Barron.construct(f, region, units, sharpness, request.seed());
        Accuracy accuracy = Constructions.accuracy(network, f::value, region, request.seed());
        double expected = Barron.constructionBound(norm, units, sharpness);
        findings.say(
                        "One draw of the Monte Carlo construction, with no training, has RMSE {} {} of the {}. Its "
                                + "root mean square over all draws is at most {}.",
                        accuracy.rmse(),
                        accuracy.source(),
                        shape,
                        expected)
                .figures("rmse", accuracy.rmse(), "maxError", accuracy.maxError(), "constructionBound", expected);
        if (!request.build()) {
            return new Request.Answer(findings, Optional.empty());
        }
        Model model = Constructions.model(network, f::value, box, request.seed());
        if (region instanceof Region.Ball) {
            double onBox = model.outputs().get(0).accuracy().rmse();
            findings.say(
                            "A model's domain is a box, here the one around the ball, so the saved model states its RMSE "
                                    + "over that whole box: {}. Give --domain to build for a box.",
                            onBox)
                    .figures("boxRmse", onBox);
        }
        return new Request.Answer(findings, Optional.of(model));
    }

    /** States the bound at the width that is asked for, or at the one that the error needs, and returns that width. */
    static Optional<BigInteger> bound(Findings findings, double norm, Request request) {
        if (request.width().isEmpty() && request.error().isEmpty()) {
            findings.say("At width n some network has RMSE at most 2C / sqrt(n). Give --width or --error for figures.");
            return Optional.empty();
        }
        BigInteger width = request.width().isPresent()
                ? BigInteger.valueOf(request.width().getAsInt())
                : Barron.widthFor(norm, request.error().getAsDouble());
        double bound = Barron.errorBound(norm, width.doubleValue());
        findings.say(
                        "Some network of width {} has RMSE at most 2C / sqrt(width) = {}. The theorem does not say that training finds it.",
                        width,
                        bound)
                .figures("width", Findings.count(width), "bound", bound);
        return Optional.of(width);
    }

    /** cos(omega x) on [-1, 1] as a sum of bumps. */
    public static Request.Answer layerCake(double omega, Request request) {
        if (request.width().orElse(0) < 4) {
            throw new IllegalArgumentException(
                    "--layer-cake needs a --width of 4 or more: two units for each threshold");
        }
        int thresholds = request.width().getAsInt() / 2;
        // Steps about as soft as the thresholds are far apart blend into a smooth curve.
        double sharpness = request.sharpness().orElse(thresholds / omega);
        Network network = new LayerCake(omega, sharpness).network(thresholds, LayerCake.Rule.TRAPEZOID);
        Model model = Constructions.model(network, x -> Math.cos(omega * x[0]), Domain.cube(1, -1, 1), request.seed());
        Accuracy accuracy = model.outputs().get(0).accuracy();
        Findings findings = new Findings("cos(" + omega + " x) on [-1, 1] as a layer cake")
                .say(
                        "{} bumps of sharpness {} have RMSE {} and a largest error of {}, {}.",
                        thresholds,
                        sharpness,
                        accuracy.rmse(),
                        accuracy.maxError(),
                        accuracy.source())
                .figures(
                        "width",
                        2 * thresholds,
                        "sharpness",
                        sharpness,
                        "rmse",
                        accuracy.rmse(),
                        "maxError",
                        accuracy.maxError());
        return new Request.Answer(findings, Optional.of(model));
    }
}
