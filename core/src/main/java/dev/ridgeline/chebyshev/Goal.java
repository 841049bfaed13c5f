package dev.ridgeline.chebyshev;

import java.util.function.DoubleUnaryOperator;

/**
 * What an adaptive fit of a function of one number is to do.
 *
 * @param tolerance the largest error allowed, given the range of the values; 0 asks for the rounding level
 * @param checks how many points off the grids test the result
 * @param splitting whether the result may come in pieces
 * @param seed chooses the points of the check
 */
public record Goal(DoubleUnaryOperator tolerance, int checks, boolean splitting, long seed) {
    /** The rounding level, in pieces if need be, with enough checks to expose aliasing. */
    public static final Goal ROUNDING = new Goal(range -> 0, 8, true, 0);
}
