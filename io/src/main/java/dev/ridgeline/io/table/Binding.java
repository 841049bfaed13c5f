package dev.ridgeline.io.table;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table's columns matched by name to a model's inputs and outputs. */
final class Binding {
    private final Domain domain;
    private final List<Layout.Column> columns;
    private final List<Layout.Column> bound = new ArrayList<>();
    private final List<Map<String, Integer>> levels = new ArrayList<>();
    private final List<String> outputs = new ArrayList<>();
    private final BitSet quantities = new BitSet();
    private final List<String> notes = new ArrayList<>();

    /** Binds every input and, if {@code withOutputs}, every output. */
    Binding(Layout layout, Domain domain, List<String> outputNames, boolean withOutputs) {
        this.domain = domain;
        this.columns = layout.header().isEmpty() ? byPosition(layout.columns(), outputNames) : layout.columns();
        List<String> names = columns.stream().map(Layout.Column::name).toList();
        outputs.addAll(withOutputs ? outputNames : List.of());
        for (String name :
                Stream.concat(domain.names().stream(), outputs.stream()).toList()) {
            int position = Roles.position(names, name);
            if (position < 0 || bound.contains(columns.get(position))) {
                throw Roles.noColumn(names, name);
            }
            bound.add(columns.get(position));
        }
        for (Input input : domain.inputs()) {
            Map<String, Integer> codes = new HashMap<>();
            input.levels().forEach(level -> codes.put(level, codes.size()));
            levels.add(codes);
        }
        columns.forEach(column -> quantities.set(column.index(), column.numeric()));
        for (int i = 0; i < domain.dimension(); i++) {
            quantities.set(bound.get(i).index(), !domain.input(i).isCategory());
        }
    }

    /** Names the columns of a table without a header. */
    private List<Layout.Column> byPosition(List<Layout.Column> unnamed, List<String> outputNames) {
        int width = unnamed.size();
        List<String> all =
                Stream.concat(domain.names().stream(), outputNames.stream()).toList();
        // A model fitted to such a table knows its columns by place, which may skip a counter or a label.
        List<String> names =
                new ArrayList<>(unnamed.stream().map(Layout.Column::name).toList());
        if (!names.containsAll(domain.names())) {
            names.set(width - 1, Domain.defaultName(width - 1));
        }
        boolean byName = names.containsAll(domain.names());
        boolean byOrder = width == domain.dimension() || width == all.size();
        if (byName ? byOrder && !names.subList(0, domain.dimension()).equals(domain.names()) : !byOrder) {
            throw new TableException("it has no header to say which of its " + Words.count(width, "column")
                    + " are the inputs " + TableException.list(domain.names()) + "; add a header row");
        }
        if (!byName) {
            names = all.subList(0, width);
            notes.add("Took its columns to be " + TableException.list(names) + ", in that order.");
        }
        List<String> chosen = names;
        return IntStream.range(0, width)
                .mapToObj(c -> unnamed.get(c).renamed(chosen.get(c)))
                .toList();
    }

    /** All the table's columns. */
    List<Layout.Column> columns() {
        return columns;
    }

    /** The column of an input or, counting on from the inputs, of an output. */
    Layout.Column column(int variable) {
        return bound.get(variable);
    }

    List<String> notes(Table table) {
        return Stream.concat(table.notes().stream(), notes.stream()).toList();
    }

    /** A block's inputs and then its outputs, by column. A missing value is NaN, and an unseen level is -1. */
    double[][] values(Block block) {
        double[][] values = new double[bound.size()][block.rows()];
        for (int row = 0; row < block.rows(); row++) {
            for (int v = 0; v < values.length; v++) {
                boolean category = v < levels.size() && !levels.get(v).isEmpty();
                values[v][row] = category ? level(block, row, v) : number(block, row, bound.get(v));
            }
        }
        return values;
    }

    private static double number(Block block, int row, Layout.Column column) {
        double value = column.number(block, row);
        if (!Double.isFinite(value) && !Cells.isMissingNumber(block.raw(row, column.index()))) {
            throw column.noNumber(block, row);
        }
        return value;
    }

    private double level(Block block, int row, int input) {
        String text = bound.get(input).text(block, row);
        Integer code = levels.get(input).get(text);
        if (code != null) {
            return code;
        }
        int[] alike = Cells.find(domain.input(input).levels(), text);
        return alike.length == 1 ? alike[0] : Cells.isAbsent(text) ? Double.NaN : -1;
    }

    /** The rows that have an input outside the domain, or none. */
    BitSet outside(double[][] values) {
        return rowsWhere(values, (input, value) -> !input.contains(value));
    }

    /** The rows that lack an input or have an unseen level. */
    BitSet unusable(double[][] values) {
        return rowsWhere(values, (input, value) -> Double.isNaN(value) || (value < 0 && input.isCategory()));
    }

    private interface Check {
        boolean holds(Input input, double value);
    }

    private BitSet rowsWhere(double[][] values, Check check) {
        BitSet rows = new BitSet();
        for (int i = 0; i < domain.dimension(); i++) {
            Input input = domain.input(i);
            for (int row = 0; row < values[i].length; row++) {
                if (check.holds(input, values[i][row])) {
                    rows.set(row);
                }
            }
        }
        return rows;
    }

    /** Copies a row. Its numbers keep their digits, unless CSV spells them another way. */
    void copy(Block block, int row, CsvRows csv) {
        for (Layout.Column column : columns) {
            int from = block.from(row, column.index());
            int to = block.to(row, column.index());
            Notation notation = column.notation();
            if (notation == Notation.POINT && notation.isPlain(block.chars(), from, to)) {
                csv.digits(block.chars(), from, to);
                continue;
            }
            String text = column.text(block, row);
            boolean respelled = quantities.get(column.index()) && !text.chars().allMatch(Character::isDigit);
            double value = respelled ? column.number(block, row) : Double.NaN;
            if (Double.isFinite(value)) {
                csv.number(value);
            } else {
                csv.text(text);
            }
        }
    }

    /** Says why a row's value for an input is not in the domain. */
    TableException refusal(Block block, int row, int input, double value) {
        Input wanted = domain.input(input);
        String cell = TableException.quote(bound.get(input).text(block, row));
        String fault = Double.isNaN(value)
                ? "the value is missing"
                : wanted.isCategory()
                        ? cell + " is not one of the model's levels, " + TableException.list(wanted.levels())
                        : cell + " is outside the domain, " + wanted.lower() + " to " + wanted.upper();
        return TableException.at(block.line(row), bound.get(input).name(), fault);
    }

    /** Reads the whole table. */
    Reading read(Table table, boolean dropMissing) throws IOException {
        Store store = new Store(bound.size());
        table.stream(
                block -> Map.entry(block, withKnownLevels(block)),
                parsed -> store.add(parsed.getKey(), parsed.getValue()));
        int d = domain.dimension();
        List<Gaps.Variable> x = IntStream.range(0, d)
                .mapToObj(i -> new Gaps.Variable(
                        domain.input(i).name(), store.take(i), domain.input(i).levels()))
                .toList();
        List<Gaps.Variable> y = IntStream.range(0, outputs.size())
                .mapToObj(k -> new Gaps.Variable(outputs.get(k), store.take(d + k), List.of()))
                .toList();
        return new Gaps(store, notes(table)).close(x, y, dropMissing, true);
    }

    /** As {@link #values}, but an unseen level is refused. */
    double[][] withKnownLevels(Block block) {
        double[][] values = values(block);
        for (int i = 0; i < domain.dimension(); i++) {
            for (int row = 0; domain.input(i).isCategory() && row < block.rows(); row++) {
                if (values[i][row] < 0) {
                    throw refusal(block, row, i, values[i][row]);
                }
            }
        }
        return values;
    }
}
