package dev.ridgeline.cli.function;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Words;
import dev.ridgeline.sampling.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Runs a program, and tells the user how long the budget may take and which runs fail. */
public final class Commentary {
    /** Later failures are in the log alone. */
    private static final int MOST_REPORTED = 20;

    private final Program program;
    private final Domain domain;
    private final Consumer<String> notes;
    private final int runs;
    private final int jobs;
    private final List<String> failures = new ArrayList<>();
    private int reported;
    private boolean working;

    /** For at most this many more runs, {@code jobs} at a time. */
    public Commentary(Program program, Domain domain, int runs, int jobs, Consumer<String> notes) {
        this.program = program;
        this.domain = domain;
        this.runs = runs;
        this.jobs = jobs;
        this.notes = notes;
    }

    /** One run. Any thread may call it. */
    public Evaluation run(double[] point) {
        long start = System.nanoTime();
        Evaluation result = program.run(point);
        comment(result, (System.nanoTime() - start) / 1e9);
        return result;
    }

    /** Failures wait for the first success, since a command that never works is refused in one line. */
    private synchronized void comment(Evaluation result, double seconds) {
        if (!result.succeeded() && failures.size() < MOST_REPORTED) {
            failures.add("The run at " + result.where(domain) + " failed: " + result.failure());
        }
        if (result.succeeded() && !working) {
            working = true;
            notes.accept("One run took " + duration(seconds) + ". All " + Words.count(runs, "run")
                    + " left in the budget, " + jobs + " at a time, would take about "
                    + duration(seconds * Math.ceil((double) runs / jobs)) + ".");
        }
        while (working && reported < failures.size()) {
            notes.accept(failures.get(reported++));
        }
    }

    private static String duration(double seconds) {
        if (seconds < 100) {
            return Words.of(seconds) + " s";
        }
        return seconds < 6000
                ? Math.round(seconds / 60) + " minutes"
                : String.format(Locale.ROOT, "%,.1f hours", seconds / 3600);
    }
}
