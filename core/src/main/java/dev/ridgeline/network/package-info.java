/**
 * Networks of ridge units and of radial units: their evaluation, and the ways to fit one of a given size. Choosing the
 * size is left to the search.
 */
@NullMarked
package dev.ridgeline.network;

import org.jspecify.annotations.NullMarked;
