package dev.ridgeline.select;

import dev.ridgeline.network.Activation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the user asked of a fit. Whatever is empty is chosen from the data. */
public record Settings(
        Method method,
        Effort effort,
        long seed,
        Optional<Tolerance> tolerance,
        NetworkChoice network,
        Optional<DegreeChoice> degree) {
    /** Everything chosen from the data. */
    public static final Settings DEFAULT =
            new Settings(Method.AUTO, Effort.NORMAL, 0, Optional.empty(), NetworkChoice.FREE, Optional.empty());

    /** The choices that were made, as the command spells them. */
    public Map<String, String> options() {
        Map<String, String> options = new TreeMap<>(Map.of("method", method.toString(), "effort", effort.toString()));
        tolerance.ifPresent(asked ->
                options.put(asked.relative() ? "tolerance" : "absolute-tolerance", Double.toString(asked.size())));
        degree.ifPresent(given -> options.put(
                given.total ? "total-degree" : "degree",
                given.degrees.stream().map(String::valueOf).collect(Collectors.joining(","))));
        network.width.ifPresent(width -> options.put("width", Integer.toString(width)));
        network.depth.ifPresent(depth -> options.put("depth", Integer.toString(depth)));
        network.activation.ifPresent(activation -> options.put("activation", activation.toString()));
        network.optimizer.ifPresent(optimizer -> options.put("optimizer", optimizer.toString()));
        network.steps.ifPresent(steps -> options.put("steps", Integer.toString(steps)));
        network.rate.ifPresent(rate -> options.put("rate", Double.toString(rate)));
        network.batch.ifPresent(batch -> options.put("batch", Integer.toString(batch)));
        return options;
    }

    /** What the user fixed about a network. */
    public record NetworkChoice(
            OptionalInt width,
            OptionalInt depth,
            Optional<Activation> activation,
            Optional<Optimizer> optimizer,
            OptionalInt steps,
            OptionalDouble rate,
            OptionalInt batch) {
        /** Nothing fixed. */
        public static final NetworkChoice FREE = new NetworkChoice(
                OptionalInt.empty(),
                OptionalInt.empty(),
                Optional.empty(),
                Optional.empty(),
                OptionalInt.empty(),
                OptionalDouble.empty(),
                OptionalInt.empty());
    }

    /**
     * The degree of a series.
     *
     * @param degrees one for all inputs, or one for each
     * @param total whether the single degree bounds the sum of a term's degrees instead of each
     */
    public record DegreeChoice(List<Integer> degrees, boolean total) {
        public DegreeChoice {
            degrees = List.copyOf(degrees);
            if (degrees.isEmpty() || degrees.stream().anyMatch(degree -> degree < 0)) {
                throw new IllegalArgumentException("degrees " + degrees + " must be given, and none negative");
            }
        }

        /** The highest degree in each of this many inputs. */
        public int[] perInput(int inputs) {
            if (degrees.size() != 1 && degrees.size() != inputs) {
                throw new IllegalArgumentException("got " + degrees.size() + " degrees for " + inputs + " inputs");
            }
            return IntStream.range(0, inputs)
                    .map(i -> degrees.get(i % degrees.size()))
                    .toArray();
        }
    }

    /** A width, or any other choice about a network, asks for a network; a degree asks for a series. */
    public Settings {
        boolean aboutNetwork = !network.equals(NetworkChoice.FREE);
        if (method == Method.AUTO && (aboutNetwork || degree.isPresent())) {
            method = aboutNetwork ? Method.NETWORK : Method.CHEBYSHEV;
        }
        if (aboutNetwork && method != Method.NETWORK && method != Method.FEATURES) {
            throw new IllegalArgumentException("method " + method + " takes no network options, such as a width");
        }
        if (degree.isPresent() && method != Method.CHEBYSHEV) {
            throw new IllegalArgumentException("method " + method + " takes no degree");
        }
        if (network.optimizer().equals(Optional.of(Optimizer.LM))
                && (network.rate().isPresent() || network.batch().isPresent())) {
            throw new IllegalArgumentException("a rate and a batch size belong to optimizer adam, not lm");
        }
    }
}
