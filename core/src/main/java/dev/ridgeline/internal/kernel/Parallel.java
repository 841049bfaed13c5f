package dev.ridgeline.internal.kernel;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Parallel loops, which may nest. Callers cut work by the data's size alone and merge in index order, so results do not
 * depend on the number of threads.
 */
public final class Parallel {
    private static final Map<Integer, Team> TEAMS = new ConcurrentHashMap<>();
    private static final ThreadLocal<Team> CURRENT = ThreadLocal.withInitial(() -> team(cores()));

    private Parallel() {}

    /** The default number of threads. */
    public static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Does some work whose loops use this many threads, the caller's included. */
    public static <T> T withThreads(int threads, Supplier<T> work) {
        Team before = CURRENT.get();
        CURRENT.set(team(threads));
        try {
            return work.get();
        } finally {
            CURRENT.set(before);
        }
    }

    /** Runs the task for each index below {@code count}. If tasks fail, the lowest index's exception is thrown. */
    public static void forEach(int count, IntConsumer task) {
        if (count == 1) {
            task.accept(0);
        } else {
            CURRENT.get().run(count, task);
        }
    }

    /** The task's results for each index below {@code count}, in order. */
    public static <T> List<T> map(int count, IntFunction<T> task) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        forEach(count, i -> results.set(i, task.apply(i)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    /** Cuts {@code 0..length} into ranges of {@code size} and runs the task on each. */
    public static void forRanges(int length, int size, Range task) {
        forEach((length + size - 1) / size, i -> task.run(i * size, Math.min(length - i * size, size) + i * size));
    }

    /** Work on a half-open range. */
    public interface Range {
        void run(int from, int to);
    }

    private static Team team(int threads) {
        return TEAMS.computeIfAbsent(threads, count -> new Team(count - 1, CURRENT::set));
    }
}
