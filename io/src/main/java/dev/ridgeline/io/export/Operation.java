package dev.ridgeline.io.export;

import dev.ridgeline.model.Words;

/**
 * What a {@link Step} does to its operands a and b. Each source language defines a function of the same name, which
 * takes the operands, then the tables, then the scalars.
 */
enum Operation {
    /** The point itself. */
    POINT,
    /** One number, repeated; the operand only says how many points there are. */
    FILL,
    /** Biases plus a times a matrix that has one row per element of a. */
    AFFINE,
    /** The same matrix times a, which carries a derivative back through {@link #AFFINE}. */
    PULLBACK,
    /** A bias plus the dot product of a and some weights. */
    DOT,
    /** The weights times the one number in a, which carries a derivative back through {@link #DOT}. */
    SPREAD,
    /** Each {@code (a[i] - centres[i]) * factors[i]}. */
    RESCALE,
    /** The same with one centre and one factor. */
    SCALE,
    /** Each {@code a[indices[i]]}. */
    GATHER,
    /** Adds each {@code a[i]} to element {@code indices[i]}. */
    SCATTER,
    /** Any number of operands, end to end. */
    CONCAT,
    /** T_0 of every element, then T_1 of every element, and so on. */
    BASIS,
    /** The same for the slopes of those polynomials. */
    SLOPES,
    /** A piecewise Chebyshev series of one number; see {@link Pieces}. */
    PIECES,
    ADD,
    MULTIPLY,
    DIVIDE,
    /** {@code a * (1 - b * b)}, which carries a derivative back through a tanh whose value is b. */
    UNTANH,
    TANH,
    /** The exponential of a number that is not positive. */
    DECAY,
    EXP,
    LOG,
    SQRT,
    SIN,
    COS,
    RELU,
    CLAMP,
    /** The size of a number that only rounding can have made negative, so its slope is 1. */
    ABS,
    /** 1 from zero upward, else 0. */
    STEP,
    /** 1 at zero, else 0. */
    INDICATOR;

    String word() {
        return Words.of(this);
    }

    /** Whether the operand's size cannot be told from the result's. */
    boolean needsOperandSize() {
        return switch (this) {
            case AFFINE, PULLBACK, DOT, SCATTER, BASIS, SLOPES -> true;
            default -> false;
        };
    }

    /** Whether the result's size cannot be told from the arguments. */
    boolean needsResultSize() {
        return this == FILL || this == SCATTER || this == BASIS || this == SLOPES;
    }
}
