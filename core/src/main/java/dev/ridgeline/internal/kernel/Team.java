package dev.ridgeline.internal.kernel;

import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Daemon threads that help callers through their loops. A training step can take 20 microseconds, less than a fork-join
 * pool needs to wake a thread, so an idle helper spins for a moment before it sleeps.
 */
final class Team {
    private static final long SPIN_NANOS = 100_000;
    private static final ThreadLocal<@Nullable Loop> RUNNING = new ThreadLocal<>();

    private final Deque<Loop> open = new ConcurrentLinkedDeque<>();
    private final Queue<Thread> sleeping = new ConcurrentLinkedDeque<>();
    private final AtomicInteger unstarted;
    private final boolean alone;
    private final Consumer<Team> onHelperStart;

    Team(int helpers, Consumer<Team> onHelperStart) {
        this.unstarted = new AtomicInteger(helpers);
        this.alone = helpers == 0;
        this.onHelperStart = onHelperStart;
    }

    void run(int count, IntConsumer task) {
        if (alone) {
            for (int i = 0; i < count; i++) {
                task.accept(i);
            }
            return;
        }
        Loop loop = new Loop(count, task, RUNNING.get());
        open.addLast(loop);
        wake(count - 1);
        loop.work();
        open.removeLastOccurrence(loop);
        long idleSince = System.nanoTime();
        while (loop.unfinished.get() > 0) {
            if (helpWithin(loop)) {
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(SPIN_NANOS);
            }
        }
        loop.rethrow();
    }

    private void wake(int wanted) {
        for (int i = 0; i < wanted; i++) {
            Thread sleeper = sleeping.poll();
            if (sleeper != null) {
                LockSupport.unpark(sleeper);
            } else if (unstarted.get() > 0 && unstarted.getAndDecrement() > 0) {
                Thread helper = new Thread(this::serve, "ridgeline-helper");
                helper.setDaemon(true);
                helper.start();
            } else {
                return;
            }
        }
    }

    private void serve() {
        onHelperStart.accept(this);
        long idleSince = System.nanoTime();
        while (true) {
            if (helpWithin(null)) {
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                sleeping.add(Thread.currentThread());
                if (open.stream().noneMatch(Loop::hasWork)) {
                    LockSupport.park();
                }
                sleeping.remove(Thread.currentThread());
                idleSince = System.nanoTime();
            }
        }
    }

    /** Works on a loop nested in the given one, or on any loop if that is null; false if there was none. */
    private boolean helpWithin(@Nullable Loop outer) {
        for (Loop loop : open) {
            if (loop.hasWork() && (outer == null || loop.isWithin(outer))) {
                loop.work();
                return true;
            }
        }
        return false;
    }

    private static final class Loop {
        private final int count;
        private final IntConsumer task;
        private final @Nullable Loop parent;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger unfinished;
        private volatile int failedAt = Integer.MAX_VALUE;
        private volatile @Nullable Throwable failure;

        Loop(int count, IntConsumer task, @Nullable Loop parent) {
            this.count = count;
            this.task = task;
            this.parent = parent;
            this.unfinished = new AtomicInteger(count);
        }

        boolean hasWork() {
            return next.get() < count;
        }

        boolean isWithin(Loop outer) {
            return parent != null && (parent.equals(outer) || parent.isWithin(outer));
        }

        void work() {
            Loop before = RUNNING.get();
            RUNNING.set(this);
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    if (i < failedAt) {
                        task.accept(i);
                    }
                } catch (RuntimeException | Error e) {
                    fail(i, e);
                }
                unfinished.decrementAndGet();
            }
            RUNNING.set(before);
        }

        private synchronized void fail(int index, Throwable cause) {
            if (index < failedAt) {
                failedAt = index;
                failure = cause;
            }
        }

        void rethrow() {
            if (failure instanceof RuntimeException e) {
                throw e;
            }
            if (failure instanceof Error e) {
                throw e;
            }
        }
    }
}
