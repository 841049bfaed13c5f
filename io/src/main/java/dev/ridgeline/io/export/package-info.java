/**
 * Writes a surrogate as one dependency-free source file, or as ONNX. Each form's own description is lowered to a list
 * of array steps and differentiated once, and the four writers only print those steps.
 */
@NullMarked
package dev.ridgeline.io.export;

import org.jspecify.annotations.NullMarked;
