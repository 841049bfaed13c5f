/**
 * Standard test functions as plain Java, for examples, experiments, benchmarks and tests. Nothing that fits a model
 * depends on them.
 */
@NullMarked
package dev.ridgeline.problems;

import org.jspecify.annotations.NullMarked;
