package dev.ridgeline.io.table;

import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells titles, the header and a row of units from the data below them. */
final class Heading {
    private static final String SETTLE = "give the header's row with --header N, or --header 0 if there is none";

    private final Block head;
    private final char separator;
    private final boolean hashLabels;
    private final int width;
    private final Names reader;
    private final int[] filled;
    private final int[] numeric;
    private final List<String> notes = new ArrayList<>();
    private List<String> cells = List.of();
    private List<String> names = List.of();
    private int firstRow;

    /** Prepares a search among the first rows, of which those in the sample are taken to be mostly data. */
    Heading(Block head, int[] sample, char separator, boolean hashLabels) {
        this.head = head;
        this.separator = separator;
        this.hashLabels = hashLabels;
        int[] data =
                Arrays.stream(sample).filter(row -> Layout.hasNumber(head, row)).toArray();
        this.width = commonWidth(head, data.length > 0 ? data : sample);
        this.reader = new Names(head, separator, width, this::isComment);
        this.filled = IntStream.range(0, width)
                .filter(c -> Arrays.stream(data).anyMatch(row -> !head.isEmpty(row, c)))
                .toArray();
        this.numeric = Arrays.stream(filled)
                .filter(c -> count(data, c, Notation::isNumber) > count(data, c, Cells::isWord))
                .toArray();
    }

    /** The commonest width among some rows, and the larger of two that are as common. */
    static int commonWidth(Block block, int[] rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        Arrays.stream(rows).forEach(row -> counts.merge(block.filledWidth(row), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** The header row's cells. */
    List<String> cells() {
        return cells;
    }

    /** The name of each place in a row, empty where it has none; no names at all without a header. */
    List<String> names() {
        return names;
    }

    int firstRow() {
        return firstRow;
    }

    List<String> notes() {
        return notes;
    }

    void find(@Nullable Integer stated) {
        int clean = IntStream.range(0, head.rows())
                .filter(this::isClean)
                .findFirst()
                .orElse(head.rows());
        int header = stated == null ? headerAbove(clean) : stated == 0 ? -1 : rowAt(stated);
        if (header >= 0) {
            cells = head.rawRow(header);
            names = reader.in(header).stream()
                    .map(name ->
                            Cells.composed(Cells.text(name, head.line(header))).replaceAll("\\s+", " "))
                    .toList();
        }
        firstRow = header + 1;
        while (firstRow < clean && numeric.length > 0 && (header < 0 ? isTitle(firstRow) : isBelowHeader(firstRow))) {
            firstRow++;
        }
        int[] skipped = IntStream.range(0, firstRow)
                .filter(row -> row != header && !isComment(row) && !isRule(row))
                .toArray();
        note(Arrays.stream(skipped).filter(row -> row < header || header < 0).toArray(), "a title");
        note(Arrays.stream(skipped).filter(row -> row > header && header >= 0).toArray(), "units");
        if (header < 0 && stated == null) {
            notes.add("The table has no header row.");
        }
    }

    private void note(int[] rows, String role) {
        if (rows.length > 0) {
            long first = head.line(rows[0]);
            long last = head.line(rows[rows.length - 1]);
            notes.add("Skipped " + (first == last ? "row " + first : "rows " + first + " to " + last) + " as " + role
                    + ".");
        }
    }

    private int rowAt(int line) {
        return IntStream.range(0, head.rows())
                .filter(row -> head.line(row) == line)
                .findFirst()
                .orElseThrow(
                        () -> new TableException("--header names row " + line + ", which is blank or too far down"));
    }

    /** The header's row, or -1, given the first row that is plainly data. */
    private int headerAbove(int clean) {
        if (numeric.length == 0) {
            return IntStream.range(0, head.rows())
                    .filter(row -> !isComment(row) && head.filledWidth(row) >= width)
                    .findFirst()
                    .orElse(-1);
        }
        int[] above = IntStream.iterate(clean - 1, row -> row >= 0, row -> row - 1)
                .filter(row -> !isComment(row) && !isRule(row))
                .toArray();
        int[] candidates = Arrays.stream(above)
                .filter(row -> namesEveryColumn(row) && 2 * numbersIn(row) < numeric.length)
                .toArray();
        if (candidates.length > 0) {
            boolean second = candidates.length > 1 && isSecondRow(candidates[0], candidates[1]);
            return candidates[second ? 1 : 0];
        }
        for (int row : above) {
            if (!isTitle(row) && !isUnits(row)) {
                return doubtfulHeader(above);
            }
        }
        // NumPy and gnuplot users write the header as a comment.
        for (int row = clean - 1; row >= 0; row--) {
            if (isComment(row)
                    && namesEveryColumn(row)
                    && numbersIn(row) == 0
                    && reader.in(row).size() == width) {
                return row > 0 && isUnits(row) && namesEveryColumn(row - 1) ? row - 1 : row;
            }
        }
        return clean < head.rows() ? numberedHeader(clean, above) : -1;
    }

    /** A header with gaps or with numbers among its names, which is taken if nothing else could be meant. */
    private int doubtfulHeader(int[] above) {
        int row = Arrays.stream(above)
                .filter(r -> !isTitle(r) && !isUnits(r))
                .min()
                .orElseThrow();
        List<String> found = reader.in(row);
        boolean wholeNumbers = found.stream().filter(Notation::isNumber).allMatch(name -> name.matches("\\d+"));
        if (found.size() >= width && (separator != ' ' || found.size() == width) && wholeNumbers) {
            return row;
        }
        String fault = found.size() == width
                ? "holds both words and numbers, so it may be a header or data with a stray word; correct it, or "
                        + SETTLE
                : "has " + Words.count(found.size(), "name") + " for the " + Words.count(width, "column")
                        + " below it; check the separator (--separator) and quote names with spaces or,"
                        + " if the row is a title, start it with #";
        throw new TableException("row " + head.line(row) + " " + fault);
    }

    /** Deals with pandas, which numbers unnamed columns from 0, and with one column of decimal commas. */
    private int numberedHeader(int clean, int[] above) {
        List<String> row = head.rawRow(clean);
        int index = head.isEmpty(clean, 0) ? 1 : 0;
        if (row.size() > 2
                && IntStream.range(index, row.size()).allMatch(c -> row.get(c).equals(String.valueOf(c - index)))) {
            if (index == 1) {
                return clean;
            }
            throw new TableException(
                    "row " + head.line(clean) + " counts 0, 1, 2 and may be a header or data; " + SETTLE);
        }
        if (separator == ','
                && width == 2
                && above.length > 0
                && head.width(above[0]) == 1
                && String.join(",", row).matches("-?\\d+,\\d+([eE][-+]?\\d+)?")) {
            throw new TableException("row " + head.line(clean) + ": " + TableException.quote(String.join(",", row))
                    + " may be one number or two; give --separator ';' for one, or --header 0 for two");
        }
        return -1;
    }

    /** Whether the lower of two rows of names is units under the upper, and not a header under a title. */
    private boolean isSecondRow(int lower, int upper) {

        boolean adjacent = IntStream.range(upper + 1, lower).allMatch(this::isRule)
                && head.line(lower) - head.line(upper) <= lower - upper;
        if (!adjacent || isUnits(lower) || hasRepeats(lower) || hasRepeats(upper)) {
            return adjacent && (isUnits(lower) || !hasRepeats(upper));
        }
        // A title seldom has a cell for each of many columns.
        if (filled.length > 3 && separator != ' ') {
            throw new TableException(
                    "rows " + head.line(upper) + " and " + head.line(lower) + " could both be the header; " + SETTLE);
        }
        return false;
    }

    private boolean hasRepeats(int row) {
        List<String> found =
                reader.in(row).stream().filter(name -> !name.isEmpty()).toList();
        return Set.copyOf(found).size() < found.size();
    }

    /** Whether a row has a cell above every column but the first, which may be an unnamed index. */
    private boolean namesEveryColumn(int row) {
        List<String> found = reader.in(row);
        return found.size() >= width
                && (separator != ' ' || found.size() == width)
                && Arrays.stream(filled)
                        .skip(filled.length > 1 ? 1 : 0)
                        .noneMatch(c -> found.get(c).isEmpty())
                && !found.stream().allMatch(Cells::isAbsent);
    }

    private boolean isClean(int row) {
        return !isComment(row)
                && 2 * count(row, numeric, Notation::isNumber) > numeric.length
                && count(row, numeric, Cells::isWord) == 0;
    }

    private boolean isTitle(int row) {
        return isComment(row)
                || isRule(row)
                || (width > 1
                        && head.rawRow(row).stream()
                                        .filter(cell -> !cell.isEmpty())
                                        .count()
                                == 1
                        && (head.width(row) == 1 || !Layout.hasNumber(head, row)));
    }

    private boolean isBelowHeader(int row) {
        return isComment(row)
                || isRule(row)
                || isUnits(row)
                || (numeric.length > 1 && numbersIn(row) == 0 && count(row, numeric, Cells::isWord) > 0);
    }

    private boolean isUnits(int row) {
        return Units.isRow(head.rawRow(row));
    }

    private boolean isComment(int row) {
        return Layout.startsComment(head, row) && !(hashLabels && Layout.isHashLabel(head, row));
    }

    private boolean isRule(int row) {
        return Body.isRule(head, row);
    }

    private long numbersIn(int row) {
        List<String> found = reader.in(row);
        return Arrays.stream(numeric)
                .filter(c -> c < found.size() && Notation.isNumber(found.get(c)))
                .count();
    }

    private long count(int row, int[] columns, Predicate<String> test) {
        return Arrays.stream(columns).filter(c -> test.test(head.raw(row, c))).count();
    }

    private long count(int[] rows, int column, Predicate<String> test) {
        return Arrays.stream(rows)
                .filter(row -> test.test(head.raw(row, column)))
                .count();
    }
}
