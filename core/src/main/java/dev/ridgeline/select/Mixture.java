package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Sum;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The members of a result, with their weights. */
record Mixture(List<Contender> members, double[] weights) {
    private static final double GONE_WRONG = 2;

    /** The members that have weight, each made on demand. */
    static Mixture of(double[] weights, IntFunction<Contender> member) {
        int[] kept =
                IntStream.range(0, weights.length).filter(m -> weights[m] > 0).toArray();
        List<Contender> made = Parallel.map(kept.length, k -> member.apply(kept[k]));
        Map<Contender, Double> merged = new LinkedHashMap<>();
        IntStream.range(0, kept.length).forEach(k -> merged.merge(made.get(k), weights[kept[k]], Double::sum));
        return new Mixture(
                List.copyOf(merged.keySet()),
                merged.values().stream().mapToDouble(weight -> weight).toArray());
    }

    Approximant form() {
        return members.size() == 1
                ? members.get(0).form()
                : new Sum(members.stream().map(Contender::form).toList(), weights);
    }

    /** Guards against a last fit gone wrong: this one has seen all of the rows, so it must not be far behind on them. */
    Mixture unlessWorseThan(Mixture earlier, Samples rows) {
        return Moments.rmse(form(), rows) <= GONE_WRONG * Moments.rmse(earlier.form(), rows) + TableFit.rounding(rows)
                ? this
                : earlier;
    }

    /** The members' family, or "ensemble" if they differ. */
    String method() {
        return members.stream().map(Contender::method).distinct().count() == 1
                ? members.get(0).method().toString()
                : "ensemble";
    }
}
