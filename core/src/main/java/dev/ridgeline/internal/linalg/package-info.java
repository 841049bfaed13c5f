/**
 * Dense linear algebra blocked on the kernel: Gram matrices, Cholesky, QR and the DCT. A matrix is an array of rows.
 */
@NullMarked
package dev.ridgeline.internal.linalg;

import org.jspecify.annotations.NullMarked;
