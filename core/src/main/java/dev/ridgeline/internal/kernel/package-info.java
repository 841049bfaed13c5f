/**
 * The hot loops, behind one interface with a vector and a scalar version, and the threads that run them. Only this
 * package imports the Vector API.
 */
@NullMarked
package dev.ridgeline.internal.kernel;

import org.jspecify.annotations.NullMarked;
