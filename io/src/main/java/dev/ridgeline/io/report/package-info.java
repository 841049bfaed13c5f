/**
 * Self-contained HTML pages with interactive charts, and the report on a model. A page needs no network, and shows
 * every string that it is given as text.
 */
@NullMarked
package dev.ridgeline.io.report;

import org.jspecify.annotations.NullMarked;
