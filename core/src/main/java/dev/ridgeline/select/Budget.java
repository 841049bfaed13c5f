package dev.ridgeline.select;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Words;

/**
 * The calls that a fit may make.
 *
 * @param limit the most calls, checks included
 * @param scattered the most that go to space-filling points, whose gain falls off slowly and never ends
 */
public record Budget(int limit, int scattered) {
    /** The default for up to three inputs: a grid of 65 x 65 x 65 and its checks. Few functions need a tenth of it. */
    public static final int FEW_INPUTS = 300_000;

    /** The default for more inputs, and for a function that no grid resolves. */
    public static final int SCATTERED = 4_000;

    /** A fit, a choice and a check each need a call, and one is spent on meeting the function. */
    static final int FEWEST = 5;

    public Budget {
        if (limit < FEWEST) {
            throw new IllegalArgumentException(
                    "a budget of " + Words.count(limit, "call") + " is too small; a fit needs " + FEWEST);
        }
    }

    /** A budget that the user set, all of which may be spent. */
    public static Budget of(int calls) {
        return new Budget(calls, calls);
    }

    /** The budget when none is set. */
    public static Budget standard(Domain domain, Settings settings) {
        long varying =
                domain.inputs().stream().filter(input -> !input.isConstant()).count();
        return new Budget(varying <= 3 || settings.degree().isPresent() ? FEW_INPUTS : SCATTERED, SCATTERED);
    }
}
