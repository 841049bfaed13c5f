package dev.ridgeline.sampling;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Makes calls on threads of their own, since a call may wait for hours where the computing threads would spin. */
record Jobs(Function<double[], Evaluation> call, int jobs) implements Evaluator {
    @Override
    public void evaluate(List<double[]> points, Consumer<Evaluation> results, BooleanSupplier stopped) {
        AtomicInteger next = new AtomicInteger();
        Runnable work = () -> {
            try {
                for (int i; !stopped.getAsBoolean() && (i = next.getAndIncrement()) < points.size(); ) {
                    results.accept(call.apply(points.get(i)));
                }
            } finally {
                next.set(points.size());
            }
        };
        CompletableFuture<?>[] others = IntStream.range(1, Math.min(jobs, points.size()))
                .mapToObj(job -> CompletableFuture.runAsync(work, task -> new Thread(task, "ridgeline-job").start()))
                .toArray(CompletableFuture<?>[]::new);
        try {
            work.run();
        } finally {
            await(CompletableFuture.allOf(others));
        }
    }

    private static void await(CompletableFuture<?> others) {
        try {
            others.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
