/**
 * Reads tables as people save them, from text or a workbook, and writes CSV. Rows are streamed in blocks, so only a
 * fit holds a whole table.
 */
@NullMarked
package dev.ridgeline.io.table;

import org.jspecify.annotations.NullMarked;
