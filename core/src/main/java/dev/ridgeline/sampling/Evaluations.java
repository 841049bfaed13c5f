package dev.ridgeline.sampling;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The record of a function's calls. A fit that is given one adds each result as soon as it is known, and takes from it
 * any point that it already holds, so a second fit with the same options repeats no call. Any thread may use it.
 */
public final class Evaluations {
    private final Map<Key, Evaluation> byPoint = new LinkedHashMap<>();
    private final Consumer<Evaluation> journal;

    /** A point, compared by its bits. */
    record Key(double[] point) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && Arrays.equals(point, key.point);
        }

        /** Mixed by hand, since the usual hash sends the mirror images on a grid to one bucket. */
        @Override
        public int hashCode() {
            long hash = 0;
            for (double x : point) {
                hash = Long.rotateLeft((hash + Double.doubleToLongBits(x)) * 0x9E3779B97F4A7C15L, 29);
            }
            return Long.hashCode(hash);
        }
    }

    /** An empty record. */
    public Evaluations() {
        this(List.of(), evaluation -> {});
    }

    /** A record that starts with earlier results, and passes each new one to a journal, one at a time. */
    public Evaluations(List<Evaluation> earlier, Consumer<Evaluation> journal) {
        this.journal = journal;
        earlier.forEach(evaluation -> byPoint.put(new Key(evaluation.point()), evaluation));
    }

    /** Adds a result, in place of any other at that point. */
    public synchronized void add(Evaluation evaluation) {
        byPoint.put(new Key(evaluation.point()), evaluation);
        journal.accept(evaluation);
    }

    /** The result at a point, if there is one. */
    public synchronized Optional<Evaluation> at(double... point) {
        return Optional.ofNullable(byPoint.get(new Key(point)));
    }

    public synchronized int size() {
        return byPoint.size();
    }

    /** Every call, failures included, in the order in which they ended. */
    public synchronized List<Evaluation> all() {
        return List.copyOf(byPoint.values());
    }

    public List<Evaluation> failures() {
        return all().stream().filter(evaluation -> !evaluation.succeeded()).toList();
    }

    /** Drops the failures, so that the next fit tries those points again. */
    public synchronized void forgetFailures() {
        byPoint.values().removeIf(evaluation -> !evaluation.succeeded());
    }

    /** The calls that succeeded, as a table that can be fitted. */
    public Samples samples(Domain domain, List<String> outputNames) {
        return table(all(), domain, outputNames);
    }

    /** Those of some calls that succeeded, as a table. */
    public static Samples table(List<Evaluation> calls, Domain domain, List<String> outputNames) {
        List<Evaluation> rows = calls.stream().filter(Evaluation::succeeded).toList();
        return new Samples(
                domain,
                Samples.columns(rows.stream().map(Evaluation::point).toArray(double[][]::new)),
                outputNames,
                Samples.columns(rows.stream().map(Evaluation::values).toArray(double[][]::new)));
    }
}
