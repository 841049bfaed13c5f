/**
 * What a model says about its function: integrals, extrema, roots, sensitivities, and where to run it next. Figures
 * are exact where the form allows, and otherwise carry a standard error.
 */
@NullMarked
package dev.ridgeline.analysis;

import org.jspecify.annotations.NullMarked;
