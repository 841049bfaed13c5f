/**
 * Chooses and sizes a model from the data, and states its error from rows that the choice never saw. The ladder behind
 * the width-depth plan is here too.
 */
@NullMarked
package dev.ridgeline.select;

import org.jspecify.annotations.NullMarked;
