package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.RadialNetwork;
import dev.ridgeline.network.Training;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A fitted model that may become part of the result.
 *
 * @param refit fits the same kind of model to more rows, starting from what this one has learned
 * @param training how its network's training went, if it is one network
 */
record Contender(Method method, Approximant form, Function<Samples, Contender> refit, Optional<Training> training) {
    Contender(Method method, Approximant form, Function<Samples, Contender> refit) {
        this(method, form, refit, Optional.empty());
    }

    /** About how many multiply-adds one value of a form takes. */
    static int cost(Approximant form) {
        if (form instanceof Sum sum) {
            return sum.members().stream().mapToInt(Contender::cost).sum();
        }
        if (form instanceof Transformed transformed) {
            return cost(transformed.inner());
        }
        return form.parameters() * (form instanceof RadialNetwork ? form.inputs() + 30 : 1);
    }

    /** The average of several. */
    static Contender mean(List<Contender> members) {
        return members.size() == 1
                ? members.get(0)
                : new Contender(
                        members.get(0).method,
                        Sum.mean(members.stream().map(Contender::form).toList()),
                        rows -> mean(Parallel.map(
                                members.size(), m -> members.get(m).refit.apply(rows))));
    }
}
