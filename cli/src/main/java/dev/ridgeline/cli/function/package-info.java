/**
 * Turns what a user types into a function that can be fitted: a formula, or a program that is run once per point. The
 * log of a program's runs is here too.
 */
@NullMarked
package dev.ridgeline.cli.function;

import org.jspecify.annotations.NullMarked;
