/**
 * What the cost, barron and plan commands work out, put into words, tables, charts and JSON. The mathematics is in the
 * library.
 */
@NullMarked
package dev.ridgeline.cli.theory;

import org.jspecify.annotations.NullMarked;
