/**
 * Benchmarks that run Ridgeline beside its peers. Each suite is a class with a main method, run by {@code bench/run}.
 */
@NullMarked
package dev.ridgeline.bench;

import org.jspecify.annotations.NullMarked;
