/**
 * The front door: {@link dev.ridgeline.Ridgeline} fits, and a {@link dev.ridgeline.Surrogate} is the result. Both only
 * delegate.
 */
@NullMarked
package dev.ridgeline;

import org.jspecify.annotations.NullMarked;
