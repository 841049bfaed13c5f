/**
 * The ridgeline command: one class per subcommand. Results go to standard output, and notes to standard error.
 */
@NullMarked
package dev.ridgeline.cli;

import org.jspecify.annotations.NullMarked;
