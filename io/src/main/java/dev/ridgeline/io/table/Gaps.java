package dev.ridgeline.io.table;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns columns with missing values, marked NaN, into samples: by leaving rows out, or by refusing. */
final class Gaps {
    /** Rows that a message lists. */
    private static final int LISTED = 10;

    private final Store store;
    private final List<String> notes;

    /** A column to fit, with its levels if it is a category. */
    record Variable(String name, double[] values, List<String> levels) {}

    Gaps(Store store, List<String> notes) {
        this.store = store;
        this.notes = new ArrayList<>(notes);
    }

    /**
     * Makes the samples. The columns' arrays are reused.
     *
     * @param keepLevels whether a category keeps the levels that no row has
     */
    Reading close(List<Variable> inputs, List<Variable> outputs, boolean drop, boolean keepLevels) {
        BitSet dropped = new BitSet();
        inputs.forEach(input -> dropped.or(missing(input)));
        BitSet any = (BitSet) dropped.clone();
        BitSet all = missing(outputs.get(0));
        for (Variable output : outputs) {
            BitSet missing = missing(output);
            any.or(missing);
            all.and(missing);
        }
        if (!drop && !any.isEmpty()) {
            List<String> columns = Stream.concat(inputs.stream(), outputs.stream())
                    .filter(variable -> !missing(variable).isEmpty())
                    .map(Variable::name)
                    .toList();
            throw new TableException(rows(any) + (any.cardinality() == 1 ? " has" : " have") + " no value in "
                    + (columns.size() == 1 ? "column " : "one of the columns ") + TableException.list(columns)
                    + "; fill the gaps, or leave those rows out with --drop-missing");
        }
        dropped.or(all);
        if (!dropped.isEmpty()) {
            notes.add("Dropped " + Words.count(dropped.cardinality(), "row") + " with a missing value (" + rows(dropped)
                    + ").");
        }
        outputs.forEach(output -> noteLacking(output, dropped));
        List<Variable> x = inputs.stream()
                .map(input -> without(input, dropped))
                .map(input -> keepLevels ? input : withUsedLevels(input))
                .toList();
        Samples samples = new Samples(
                new Domain(Parallel.map(x.size(), i -> input(x.get(i)))),
                x.stream().map(Variable::values).toArray(double[][]::new),
                outputs.stream().map(Variable::name).toList(),
                outputs.stream().map(output -> without(output, dropped).values).toArray(double[][]::new));
        return new Reading(samples, notes);
    }

    private void noteLacking(Variable output, BitSet dropped) {
        BitSet lacking = missing(output);
        lacking.andNot(dropped);
        if (lacking.cardinality() + dropped.cardinality() == store.rows()) {
            throw new TableException("no row has all the inputs and a value for " + TableException.quote(output.name));
        }
        if (!lacking.isEmpty()) {
            notes.add("Dropped " + Words.count(lacking.cardinality(), "row") + " for "
                    + TableException.quote(output.name) + " alone, which is missing there (" + rows(lacking) + ").");
        }
    }

    private static Input input(Variable variable) {
        if (!variable.levels.isEmpty()) {
            return Input.category(variable.name, variable.levels);
        }
        try {
            return Samples.rangeOf(variable.name, variable.values);
        } catch (IllegalArgumentException e) {
            throw new TableException(e.getMessage() + "; rescale the column", e);
        }
    }

    private static BitSet missing(Variable variable) {
        BitSet rows = new BitSet();
        for (int row = 0; row < variable.values.length; row++) {
            if (Double.isNaN(variable.values[row])) {
                rows.set(row);
            }
        }
        return rows;
    }

    private static Variable without(Variable variable, BitSet dropped) {
        if (dropped.isEmpty()) {
            return variable;
        }
        double[] kept = new double[variable.values.length - dropped.cardinality()];
        for (int row = dropped.nextClearBit(0), i = 0; i < kept.length; row = dropped.nextClearBit(row + 1)) {
            kept[i++] = variable.values[row];
        }
        return new Variable(variable.name, kept, variable.levels);
    }

    /** Sorts the levels that occur, so that their indices do not depend on the order of the rows. */
    private static Variable withUsedLevels(Variable variable) {
        if (variable.levels.isEmpty()) {
            return variable;
        }
        BitSet used = new BitSet();
        Arrays.stream(variable.values).forEach(code -> used.set((int) code));
        List<String> levels =
                used.stream().mapToObj(variable.levels::get).sorted().toList();
        int[] index = variable.levels.stream().mapToInt(levels::indexOf).toArray();
        Arrays.setAll(variable.values, row -> index[(int) variable.values[row]]);
        return new Variable(variable.name, variable.values, levels);
    }

    private String rows(BitSet rows) {
        int count = rows.cardinality();
        return (count == 1 ? "row " : "rows ")
                + rows.stream()
                        .limit(LISTED)
                        .mapToObj(row -> String.valueOf(store.line(row)))
                        .collect(Collectors.joining(", "))
                + (count > LISTED ? " and " + (count - LISTED) + " more" : "");
    }
}
