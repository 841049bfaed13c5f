package dev.ridgeline.sampling;

/** A fit asked for calls that its budget does not allow, or was told to stop. The fit catches it and finishes. */
public final class BudgetSpentException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BudgetSpentException() {
        super("no more calls are allowed", null, false, false);
    }
}
