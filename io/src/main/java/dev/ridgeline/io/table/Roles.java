package dev.ridgeline.io.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which columns of a table are outputs, inputs and labels, and reads them for a fit. */
final class Roles {
    /** How far a total may be off when it and its terms are saved as displayed. */
    private static final double SUM_ROUNDING = 1e-3;

    /** In a sweep that doubles, each value is nearly the sum of those before it, but only twice the largest. */
    private static final double SUM_TOWERS = 2.5;

    private final Table table;
    private final Selection selection;
    private final List<String> names;
    private final List<Integer> ignored;
    private final List<Integer> categories;
    private final List<String> notes = new ArrayList<>();
    private final NavigableMap<Integer, Loaded> loaded = new TreeMap<>();
    private List<Integer> targets;
    private List<Integer> inputs;

    private record Loaded(Census census, double[] values, Census.Kind kind) {}

    Roles(Table table, Selection selection) {
        this.table = table;
        this.selection = selection;
        this.names = table.names();
        this.targets = find(selection.targets());
        this.inputs = find(selection.inputs());
        this.ignored = find(selection.ignored());
        this.categories = find(selection.categories());
        Set<Integer> seen = new HashSet<>();
        for (int c : Stream.of(targets, inputs, ignored).flatMap(List::stream).toList()) {
            if (!seen.add(c)) {
                throw new TableException(
                        "column " + quote(c) + " is named twice among --target, --inputs and --ignore");
            }
        }
    }

    /** The position of a column, or -1 if there is none of that name. */
    static int position(List<String> names, String name) {
        int[] found = Cells.find(names, name);
        if (found.length > 1) {
            throw new TableException("columns " + (found[0] + 1) + " and " + (found[1] + 1) + " are both named "
                    + TableException.quote(name) + "; rename one");
        }
        return found.length == 0 ? -1 : found[0];
    }

    static TableException noColumn(List<String> names, String name) {
        return new TableException(
                "there is no column " + TableException.quote(name) + "; the columns are " + TableException.list(names));
    }

    Reading read() throws IOException {
        Store store = load();
        targets = targets.isEmpty() ? List.of(lastColumn()) : targets;
        inputs = inputs.isEmpty() ? otherColumns() : inputs;
        Set<String> used = new HashSet<>();
        for (int c : Stream.concat(inputs.stream(), targets.stream()).toList()) {
            if (!used.add(names.get(c))) {
                throw new TableException("two columns are named " + quote(c) + "; rename one");
            }
        }
        List<Gaps.Variable> x = inputs.stream().map(this::input).toList();
        List<Gaps.Variable> y = targets.stream().map(this::output).toList();
        loaded.clear();
        requireNoSums(
                Stream.concat(x.stream(), y.stream())
                        .filter(variable -> variable.levels().isEmpty())
                        .toList(),
                store);
        notes.addAll(0, table.notes());
        return new Gaps(store, notes).close(x, y, selection.dropMissing(), false);
    }

    /** Refuses a last row of sums that has no label to give it away. */
    private static void requireNoSums(List<Gaps.Variable> variables, Store store) {
        int last = store.rows() - 1;
        boolean towers = false;
        for (Gaps.Variable variable : variables) {
            double sum = 0;
            double largest = 0;
            for (int row = 0; row < last; row++) {
                sum += variable.values()[row];
                largest = Math.max(largest, Math.abs(variable.values()[row]));
            }
            double value = variable.values()[last];
            if (!(Math.abs(value - sum) <= SUM_ROUNDING * Math.max(largest, Math.abs(value)))) {
                return;
            }
            towers |= Math.abs(value) > SUM_TOWERS * largest;
        }
        if (towers && variables.size() > 1) {
            throw new TableException(
                    "row " + store.line(last) + " holds the sums of the rows above it; delete it, or start it with #");
        }
    }

    /** A name that has a comma stands for itself if a column has it, and otherwise for a list. */
    private List<Integer> find(List<String> wanted) {
        List<Integer> found = new ArrayList<>();
        for (String given : wanted) {
            for (String name : position(names, given) >= 0 ? List.of(given) : List.of(given.split(",", -1))) {
                int position = position(names, name);
                if (position < 0) {
                    throw noColumn(names, name);
                }
                found.add(position);
            }
        }
        return found;
    }

    private Store load() throws IOException {
        boolean allNamed = !inputs.isEmpty() && !targets.isEmpty();
        int[] wanted = IntStream.range(0, names.size())
                .filter(c -> allNamed ? inputs.contains(c) || targets.contains(c) : !ignored.contains(c))
                .toArray();
        List<Census> censuses = Arrays.stream(wanted)
                .mapToObj(c -> new Census(table.layout().columns().get(c), categories.contains(c)))
                .toList();
        Layout.Column[] columns = censuses.stream().map(Census::column).toArray(Layout.Column[]::new);
        Store store = new Store(wanted.length);
        table.stream(block -> Map.entry(block, numbers(block, columns)), parsed -> {
            store.add(parsed.getKey(), parsed.getValue());
            for (int i = 0; i < wanted.length; i++) {
                censuses.get(i).add(parsed.getKey(), parsed.getValue()[i]);
            }
        });
        for (int i = 0; i < wanted.length; i++) {
            double[] values = store.take(i);
            loaded.put(
                    wanted[i],
                    new Loaded(censuses.get(i), values, censuses.get(i).kind(values)));
        }
        return store;
    }

    private static double[][] numbers(Block block, Layout.Column[] columns) {
        double[][] values = new double[columns.length][block.rows()];
        for (int row = 0; row < block.rows(); row++) {
            for (int c = 0; c < columns.length; c++) {
                values[c][row] = columns[c].number(block, row);
            }
        }
        return values;
    }

    /** The last column, passing over the notes, dates and ids that often follow the results. */
    private int lastColumn() {
        for (int c : loaded.descendingKeySet()) {
            boolean label = switch (column(c).kind) {
                case TEXT, DATE, SERIAL_DATE -> true;
                case COUNTER -> column(c).census.isNamedAsCounter();
                case EMPTY -> column(c).census.isNamedAsRemarks();
                case NUMBER, CATEGORY -> false;
            };
            if (!label && !inputs.contains(c)) {
                return c;
            }
        }
        throw new TableException("no column of numbers is left to be the target; " + columnsFound());
    }

    private List<Integer> otherColumns() {
        List<Integer> others =
                loaded.keySet().stream().filter(c -> !targets.contains(c)).toList();
        List<Integer> usable = others.stream()
                .filter(c -> column(c).kind == Census.Kind.NUMBER || column(c).kind == Census.Kind.CATEGORY)
                .toList();
        List<Integer> chosen = usable.isEmpty()
                ? others.stream().filter(c -> column(c).kind.isNumeric()).max(Integer::compare).stream()
                        .toList()
                : usable;
        if (chosen.isEmpty()) {
            throw new TableException(
                    "no column is left to be an input for " + quote(targets.get(0)) + "; " + columnsFound());
        }
        int first = Collections.min(targets);
        List<String> right =
                chosen.stream().filter(c -> c > first).map(names::get).toList();
        if (!right.isEmpty() && right.size() < chosen.size()) {
            throw new TableException(
                    "the target " + quote(first) + " has columns on both sides, and " + TableException.list(right)
                            + " may be inputs or further outputs; name the inputs with --inputs, or the rest with --ignore");
        }
        others.stream()
                .filter(c -> !chosen.contains(c))
                .forEach(c -> notes.add("Left out " + quote(c) + ": " + whyLabel(c) + "."));
        return chosen;
    }

    private String columnsFound() {
        return "the columns are " + TableException.list(names)
                + (names.size() == 1 ? "; to tell cells apart, give --separator" : "");
    }

    private String whyLabel(int c) {
        return switch (column(c).kind) {
            case COUNTER -> "it counts the rows; to fit it, name it with --inputs";
            case SERIAL_DATE -> "it holds dates as numbers; to fit it, name it with --inputs";
            case DATE -> "it holds dates or times";
            case EMPTY -> "it is empty";
            case TEXT, NUMBER, CATEGORY -> "it holds labels";
        };
    }

    private Gaps.Variable input(int c) {
        Loaded column = column(c);
        return switch (column.kind) {
            case NUMBER, COUNTER, SERIAL_DATE -> column.census.asNumbers(column.values);
            case CATEGORY -> column.census.asCategory(column.values);
            case TEXT, DATE, EMPTY ->
                throw new TableException("column " + quote(c) + " cannot be an input: " + whyLabel(c)
                        + "; leave it out or, if its values are levels, name it with --category");
        };
    }

    private Gaps.Variable output(int c) {
        Loaded column = column(c);
        if (!column.kind.isNumeric()) {
            throw new TableException(
                    "column " + quote(c) + (column.kind == Census.Kind.EMPTY ? " is empty" : " holds text")
                            + ", but a target needs numbers; choose another with --target, or leave it out with --ignore");
        }
        return column.census.asNumbers(column.values);
    }

    private Loaded column(int c) {
        return Objects.requireNonNull(loaded.get(c));
    }

    private String quote(int c) {
        return TableException.quote(names.get(c));
    }
}
