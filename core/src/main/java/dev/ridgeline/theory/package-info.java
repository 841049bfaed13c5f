/**
 * Approximation theory as calculations: coefficient counts, Barron's norms and constructions, and the balance of width
 * and depth. Nothing here trains a network.
 */
@NullMarked
package dev.ridgeline.theory;

import org.jspecify.annotations.NullMarked;
