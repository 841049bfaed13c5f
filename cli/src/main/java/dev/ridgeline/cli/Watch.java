package dev.ridgeline.cli;

import dev.ridgeline.Fitter;
import dev.ridgeline.ShortfallException;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Progress;
import dev.ridgeline.model.Words;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Shows a fit's progress on a terminal, and turns Ctrl-C into a request to finish with the best model so far. */
final class Watch implements AutoCloseable {
    private static final String CLEAR_LINE = "\r\033[K";

    /** How long a stopped fit may take to save its model before the process ends anyway. */
    private static final int GRACE_SECONDS = 60;

    private final Console console;

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private final boolean terminal = System.console() != null && System.getenv("TERM") != null;

    private final long start = System.nanoTime();
    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread hook = new Thread(this::awaitFinish);
    private volatile boolean interrupted;

    Watch(Console console) {
        this.console = console;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Runs a fit under this watch. A result that falls short is returned too. */
    Surrogate run(Fitter fitter, Function<Fitter, Surrogate> fit) {
        try {
            return fit.apply(fitter.listener(this::show).stopWhen(() -> interrupted));
        } catch (ShortfallException e) {
            return e.best();
        } finally {
            print(CLEAR_LINE);
        }
    }

    double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    private void show(Progress progress) {
        print(CLEAR_LINE + Math.round(seconds()) + " s: " + progress.stage()
                + (Double.isFinite(progress.error()) ? ", best RMSE " + Words.of(progress.error()) : ""));
    }

    private void print(String text) {
        if (terminal) {
            console.err().append(text).flush();
        }
    }

    private void awaitFinish() {
        interrupted = true;
        console.note("\nStopping, to keep the best model so far.");
        try {
            if (!finished.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                console.note("The fit did not stop in time; no model was saved.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        console.out().flush();
        finished.countDown();
        if (!interrupted) {
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }
}
