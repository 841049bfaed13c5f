/**
 * The vocabulary that all of Ridgeline shares: inputs, domains, samples, and what a fit promises. Every fitted form is
 * an {@link dev.ridgeline.model.Approximant}.
 */
@NullMarked
package dev.ridgeline.model;

import org.jspecify.annotations.NullMarked;
