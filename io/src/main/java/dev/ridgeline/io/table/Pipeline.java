package dev.ridgeline.io.table;

import dev.ridgeline.internal.kernel.Parallel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs over a table's blocks on all threads: one batch is mapped while the next is read and the one before is handed
 * over. The fault that is thrown does not depend on the number of threads.
 */
final class Pipeline {
    /** Blocks in a batch: enough to keep the other threads busy while one reads. */
    private static final int BATCH = 8;

    private final Body body;
    private final int mostRows;
    private final Deque<Block> waiting = new ArrayDeque<>();
    private @Nullable TableException fault;

    /** Takes each block's result, in the order of the rows. */
    interface Sink<T> {
        void accept(T result) throws IOException;
    }

    Pipeline(Body body, int mostRows) {
        this.body = body;
        this.mostRows = mostRows;
    }

    <T> void run(Function<Block, T> map, Sink<T> sink) throws IOException {
        List<T> results = List.of();
        read();
        while (!waiting.isEmpty()) {
            List<Block> batch = Stream.generate(waiting::remove)
                    .limit(Math.min(BATCH, waiting.size()))
                    .toList();
            results = step(batch, map, results, sink);
        }
        if (fault != null) {
            throw fault;
        }
        hand(results, sink);
    }

    private <T> List<T> step(List<Block> batch, Function<Block, T> map, List<T> finished, Sink<T> sink)
            throws IOException {
        try {
            return Parallel.<Optional<T>>map(batch.size() + 2, task -> {
                        if (task >= 2) {
                            return Optional.of(map.apply(batch.get(task - 2)));
                        }
                        try {
                            if (task == 0) {
                                read();
                            } else {
                                hand(finished, sink);
                            }
                            return Optional.empty();
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    })
                    .stream()
                    .flatMap(Optional::stream)
                    .toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static <T> void hand(List<T> results, Sink<T> sink) throws IOException {
        for (T result : results) {
            sink.accept(result);
        }
    }

    /** Reads ahead. A fault waits until the rows above it have been mapped. */
    private void read() {
        try {
            while (fault == null && waiting.size() < BATCH) {
                Block block = body.next();
                if (block == null) {
                    return;
                }
                int size = Math.min(mostRows, block.rows());
                for (int from = 0; from < block.rows(); from += size) {
                    waiting.add(new Block(block, from, Math.min(block.rows(), from + size)));
                }
            }
        } catch (TableException e) {
            fault = e;
        } catch (IOException e) {
            fault = TableException.unreadable(e);
        }
    }
}
