package dev.ridgeline.io.table;

import dev.ridgeline.model.Domain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shape of a table, as its first rows show it.
 *
 * @param header the cells of the header row, or none
 * @param firstRow where the data start among those rows
 * @param hashLabels whether the first column holds labels such as #12, which are then no comments
 */
record Layout(List<Column> columns, List<String> header, int firstRow, boolean hashLabels, List<String> notes) {
    /** Rows that show which columns hold numbers. They are taken from the end of the first rows, below any titles. */
    private static final int SAMPLE = 100;

    /**
     * A column that has a name or a value.
     *
     * @param index its place in a row
     * @param named whether the name is the file's own
     * @param numeric whether its first rows hold more numbers than words
     */
    record Column(String name, int index, boolean named, Notation notation, boolean numeric) {
        Column renamed(String other) {
            return new Column(other, index, named, notation, numeric);
        }

        /** A cell's value, or NaN if it is not a number. */
        double number(Block block, int row) {
            return block.number(row, index, block.setting(row, index) == Block.STORED ? Notation.POINT : notation);
        }

        String text(Block block, int row) {
            return Cells.text(block.raw(row, index), block.line(row));
        }

        /** The refusal of a cell that should hold a number. */
        TableException noNumber(Block block, int row) {
            return TableException.at(block.line(row), name, Cells.whyNoNumber(text(block, row)));
        }
    }

    /** Works out the layout from the first rows, which have no blank one among them. */
    static Layout of(Block head, char separator, TableFormat format) {
        int[] uncommented = IntStream.range(0, head.rows())
                .filter(row -> !startsComment(head, row))
                .toArray();
        boolean hashLabels = Arrays.stream(uncommented).noneMatch(row -> hasNumber(head, row))
                && IntStream.range(0, head.rows()).anyMatch(row -> isHashLabel(head, row));
        int[] rows = IntStream.range(0, head.rows())
                .filter(row -> !startsComment(head, row) || (hashLabels && isHashLabel(head, row)))
                .toArray();
        Heading heading = new Heading(head, lowerHalf(rows), separator, hashLabels);
        heading.find(format.header());
        int[] data =
                Arrays.stream(rows).filter(row -> row >= heading.firstRow()).toArray();
        return new Layout(
                columns(head, data, heading.names(), separator, format),
                heading.cells(),
                heading.firstRow(),
                hashLabels,
                heading.notes());
    }

    private static int[] lowerHalf(int[] rows) {
        return Arrays.copyOfRange(rows, Math.max(rows.length / 2, rows.length - SAMPLE), rows.length);
    }

    static boolean startsComment(Block block, int row) {
        if (block.isEmpty(row, 0) || block.setting(row, 0) == Block.QUOTED) {
            return false;
        }
        char first = block.chars()[block.from(row, 0)];
        return first == '#'
                ? !Cells.isAbsent(block.raw(row, 0)) && !block.raw(row, 0).matches("#{5,}")
                : first == '%' || (first == '/' && block.raw(row, 0).startsWith("//"));
    }

    static boolean isHashLabel(Block block, int row) {
        return block.raw(row, 0).matches("#\\w.*") && hasNumber(block, row);
    }

    static boolean hasNumber(Block block, int row) {
        return block.rawRow(row).stream().anyMatch(Notation::isNumber);
    }

    /** The width of a row that holds every column. */
    int width() {
        return columns.get(columns.size() - 1).index() + 1;
    }

    private static List<Column> columns(
            Block head, int[] data, List<String> names, char separator, TableFormat format) {
        int width = names.isEmpty() ? Heading.commonWidth(head, data) : names.size();
        List<Tally> tallies =
                IntStream.range(0, width).mapToObj(c -> Tally.of(head, data, c)).toList();
        boolean points = tallies.stream().anyMatch(tally -> tally.points > tally.commas);
        boolean commas = tallies.stream().anyMatch(tally -> tally.commas > tally.points);
        int[] used = IntStream.range(0, width)
                .filter(c -> tallies.get(c).filled > 0
                        || (!names.isEmpty() && !names.get(c).isEmpty()))
                .toArray();
        if (used.length == 0) {
            throw new TableException("it holds no table");
        }
        List<Column> columns = new ArrayList<>();
        for (int c : used) {
            Tally tally = tallies.get(c);
            Notation notation;
            if (format.decimal() != null) {
                notation = format.decimal() == ',' ? Notation.COMMA : Notation.POINT;
            } else if (tally.points + tally.commas > 0) {
                notation = tally.commas > tally.points ? Notation.COMMA : Notation.POINT;
            } else if (points != commas) {
                notation = commas ? Notation.COMMA : Notation.POINT;
            } else {
                notation = commas || separator == ';' || tally.anyComma ? Notation.UNSETTLED : Notation.POINT;
            }
            boolean named = !names.isEmpty() && !names.get(c).isEmpty();
            String fallback = !names.isEmpty()
                    ? "column" + (c + 1)
                    : columns.size() == used.length - 1 ? "y" : Domain.defaultName(columns.size());
            columns.add(new Column(named ? names.get(c) : fallback, c, named, notation, tally.numbers > tally.words));
        }
        return columns;
    }

    /** What a column's first cells hold. */
    private static final class Tally {
        /** Cells with a decimal mark that settle a column, which spares a small table's start-up the rest. */
        private static final int SETTLED = 20;

        private int filled;
        private int numbers;
        private int words;
        private int points;
        private int commas;
        private boolean anyComma;

        static Tally of(Block head, int[] rows, int column) {
            Tally tally = new Tally();
            for (int i = 0; i < rows.length && tally.points + tally.commas < SETTLED; i++) {
                tally.add(head.raw(rows[i], column), head.setting(rows[i], column) == Block.STORED);
            }
            return tally;
        }

        private void add(String cell, boolean stored) {
            boolean point = stored || !Double.isNaN(Notation.POINT.parse(cell));
            boolean comma = stored || !Double.isNaN(Notation.COMMA.parse(cell));
            filled += cell.isEmpty() ? 0 : 1;
            numbers += point || comma ? 1 : 0;
            words += point || comma || Cells.isMissingNumber(cell) ? 0 : 1;
            points += point && !comma ? 1 : 0;
            commas += comma && !point ? 1 : 0;
            anyComma |= cell.indexOf(',') >= 0;
        }
    }
}
