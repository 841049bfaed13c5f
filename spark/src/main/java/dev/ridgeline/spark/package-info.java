/**
 * Evaluates a function, fits a DataFrame and predicts for one on Apache Spark. Every algorithm is the library's own;
 * this package only moves rows and counts them.
 */
@NullMarked
package dev.ridgeline.spark;

import org.jspecify.annotations.NullMarked;
