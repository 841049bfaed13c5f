/**
 * Chooses the points at which a function is called, and keeps the record of its results. The calls themselves go
 * through an {@link dev.ridgeline.sampling.Evaluator}, which may run them on threads, in other programs or on a
 * cluster.
 */
@NullMarked
package dev.ridgeline.sampling;

import org.jspecify.annotations.NullMarked;
