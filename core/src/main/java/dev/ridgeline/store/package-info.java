/**
 * The model file: versioned JSON that reloads to the same bits. Files are replaced by atomic rename, so a failure
 * never leaves a partial one.
 */
@NullMarked
package dev.ridgeline.store;

import org.jspecify.annotations.NullMarked;
