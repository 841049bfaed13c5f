package dev.ridgeline.model;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Carries progress out of a fit, and the wish to stop into it. Any thread may call it. */
public final class Monitor {
    /** Reports to nobody and never stops. */
    public static final Monitor NONE = new Monitor(progress -> {}, () -> false);

    private final Consumer<Progress> listener;
    private final BooleanSupplier stop;
    private volatile boolean stopped;

    public Monitor(Consumer<Progress> listener, BooleanSupplier stop) {
        this.listener = listener;
        this.stop = stop;
    }

    /** Tells the listener, one report at a time. */
    public synchronized void report(String stage, double error) {
        listener.accept(new Progress(stage, error));
    }

    /** Whether to finish now with the best result so far. Once true, it stays true. */
    public boolean stopped() {
        if (!stopped && stop.getAsBoolean()) {
            stopped = true;
        }
        return stopped;
    }
}
