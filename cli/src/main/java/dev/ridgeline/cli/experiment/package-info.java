/**
 * The experiments behind the theory, one class each. Each measures its figures afresh and shows them beside reference
 * values.
 */
@NullMarked
package dev.ridgeline.cli.experiment;

import org.jspecify.annotations.NullMarked;
