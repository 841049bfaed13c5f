/**
 * Chebyshev series in one and many dimensions, and the ways to find their coefficients. Series in one dimension may
 * come in pieces, and have a calculus of their own.
 */
@NullMarked
package dev.ridgeline.chebyshev;

import org.jspecify.annotations.NullMarked;
