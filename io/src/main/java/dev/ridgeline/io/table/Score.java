package dev.ridgeline.io.table;

import dev.ridgeline.model.Model;
import java.io.IOException;
import java.util.List;

/**
 * A model's error on a table's rows, measured in constant memory. Rows outside the domain are scored by extrapolating
 * or, where that has no finite value, at the nearest point inside.
 *
 * @param outside how many of the rows are outside the domain
 * @param outputs those of the model's outputs that the table has
 * @param notes what was skipped or assumed, a sentence each
 */
public record Score(long rows, long outside, List<Errors> outputs, List<String> notes) {
    /**
     * The errors of one output, in its units.
     *
     * @param worstRow the row of the largest error, as an editor or a spreadsheet numbers it
     * @param spread the standard deviation of the table's values
     * @param covered the share of the table's values that lie within their prediction intervals
     */
    public record Errors(
            String name, long rows, double rmse, double maxError, long worstRow, double spread, double covered) {}

    /** Reads the table and scores the model. A row that lacks a value is left out if asked, and otherwise refused. */
    public static Score of(Model model, Table table, boolean dropMissing) throws IOException {
        return table.consume(() -> new Scorer(model, table, dropMissing).score());
    }
}
