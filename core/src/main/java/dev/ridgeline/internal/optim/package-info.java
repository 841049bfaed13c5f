/**
 * Adam and Levenberg-Marquardt, over one least-squares interface. Neither knows what the parameters mean.
 */
@NullMarked
package dev.ridgeline.internal.optim;

import org.jspecify.annotations.NullMarked;
