package dev.ridgeline.io.table;

import dev.ridgeline.model.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of data below the header, in blocks, without the comments, rules and totals among them. */
final class Body {
    /** Rows and characters that the layout may look at. A table of many columns needs more than one block's worth. */
    private static final int HEAD_ROWS = 1000;

    private static final int HEAD_CHARS = 2 * Limits.ROW;

    /** Rows of totals, means and the like that may end a table. */
    private static final int FOOTER = 10;

    private static final Set<String> SUMMARIES = Set.of(
            "total",
            "totals",
            "grand total",
            "subtotal",
            "sum",
            "mean",
            "average",
            "avg",
            "median",
            "min",
            "max",
            "minimum",
            "maximum",
            "std",
            "stdev",
            "sd",
            "count",
            "summe",
            "gesamt",
            "mittelwert");

    private final Rows rows;
    private final Layout layout;
    private final int[] unused;
    private final Map<String, Skipped> skipped = new LinkedHashMap<>();
    private Block latest;
    private boolean started;
    private boolean ended;

    private record Skipped(long first, long count) {}

    Body(Rows rows, TableFormat format) throws IOException {
        this.rows = rows;
        Block first = new Block();
        while (!ended && first.rows() < HEAD_ROWS && first.length() < HEAD_CHARS) {
            append(first, row -> true);
        }
        if (first.rows() == 0) {
            throw new TableException("it is empty");
        }
        this.layout = Layout.of(first, rows.separator(), format);
        Set<Integer> used = layout.columns().stream().map(Layout.Column::index).collect(Collectors.toSet());
        this.unused = IntStream.range(0, layout.width())
                .filter(c -> !used.contains(c))
                .toArray();
        this.latest = first;
    }

    Layout layout() {
        return layout;
    }

    /** The next rows, or null at the end. */
    @Nullable
    Block next() throws IOException {
        if (!started) {
            latest.retain(row -> row >= layout.firstRow() && isData(latest, row));
        } else if (ended) {
            return null;
        }
        Block block = started ? latest.successor() : latest;
        started = true;
        latest = block;
        while (!ended && (block.rows() == 0 || !block.isFull())) {
            append(block, row -> isData(block, row));
        }
        for (int more = 0; !ended && more < FOOTER && isFooter(block, block.rows() - 1); more++) {
            append(block, row -> isData(block, row));
        }
        if (ended) {
            dropFooter(block);
        }
        return block.rows() == 0 ? null : block;
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>(rows.notes());
        notes.addAll(layout.notes());
        skipped.forEach((role, what) -> notes.add("Skipped row " + what.first
                + (what.count > 1 ? " and " + (what.count - 1) + " more" : "") + " as " + role + "."));
        return notes;
    }

    /** Whether a row is a line drawn across the table. */
    static boolean isRule(Block block, int row) {
        int from = block.from(row, 0);
        int to = block.from(row, block.width(row));
        for (int i = from; i < to; i++) {
            if ("-=_+:─".indexOf(block.chars()[i]) < 0) {
                return false;
            }
        }
        List<String> cells = block.rawRow(row);
        return cells.stream().noneMatch(cell -> cell.length() == 1)
                && cells.stream().anyMatch(cell -> cell.length() > 2);
    }

    private void append(Block block, IntPredicate wanted) throws IOException {
        ended = !rows.next(block);
        if (ended) {
            return;
        }
        block.requireWithinLimits();
        int row = block.rows() - 1;
        if (block.filledWidth(row) == 0 || !wanted.test(row)) {
            block.dropLastRow();
        }
    }

    private boolean isData(Block block, int row) {
        if (Layout.startsComment(block, row) && !(layout.hashLabels() && Layout.isHashLabel(block, row))) {
            // A comment that is as wide as the data may be a row that was struck out, or a label.
            return block.width(row) >= layout.width() && Layout.hasNumber(block, row) && skip(block, row, "a comment");
        }
        if (isRule(block, row)) {
            return false;
        }
        if (repeatsHeader(block, row)) {
            return skip(block, row, "a repeated header");
        }
        int width = block.filledWidth(row);
        if (width < layout.width() || rows.separator() == ' ') {
            Layout.Column first = layout.columns().get(0);
            boolean remark = layout.columns().size() > 1
                    && (width == first.index() + 1 || rows.separator() == ' ')
                    && (first.numeric() || block.width(row) == 1 || rows.separator() == ' ')
                    && Cells.isWord(block.raw(row, first.index()))
                    && (width != layout.width() || first.numeric())
                    && !Layout.hasNumber(block, row);
            if (remark) {
                return skip(block, row, "a remark");
            }
        }
        requireWidth(block, row, width);
        return true;
    }

    private void requireWidth(Block block, int row, int width) {
        if (width > layout.width() || (width < layout.width() && rows.separator() == ' ')) {
            throw new TableException("row " + block.line(row) + " has " + Words.count(width, "cell")
                    + " where the table has " + layout.width() + "; "
                    + switch (rows.separator()) {
                        case ' ' -> "write NA for a missing value, and quote text that has spaces";
                        case 0 -> "name the extra column in the header, or clear it";
                        default -> "quote any cell that holds the separator, or name the extra column";
                    });
        }
        for (int column : unused) {
            if (!block.isEmpty(row, column)) {
                throw new TableException("row " + block.line(row) + " has "
                        + TableException.quote(block.raw(row, column)) + " in column " + (column + 1)
                        + ", which has no name and is empty above; name it, or clear it");
            }
        }
    }

    private boolean repeatsHeader(Block block, int row) {
        List<String> header = layout.header();
        int last = header.size() - 1;
        return last >= 0
                && block.to(row, last) - block.from(row, last)
                        == header.get(last).length()
                && block.to(row, 0) - block.from(row, 0) == header.get(0).length()
                && block.rawRow(row).equals(header)
                && header.stream().anyMatch(Cells::isWord)
                && layout.columns().stream().anyMatch(Layout.Column::numeric);
    }

    private boolean isFooter(Block block, int row) {
        String label = block.raw(row, layout.columns().get(0).index());
        return SUMMARIES.contains(label.toLowerCase(Locale.ROOT).replace(":", ""));
    }

    /** Drops the totals at the end, unless their labels are levels that the data above them also have. */
    private void dropFooter(Block block) {
        int start = block.rows();
        while (start > 0 && isFooter(block, start - 1)) {
            start--;
        }
        int end = start;
        int column = layout.columns().get(0).index();
        long labels = IntStream.range(end, block.rows())
                .mapToObj(row -> block.raw(row, column))
                .distinct()
                .count();
        if (labels > 0
                && end > 0
                && labels == block.rows() - end
                && IntStream.range(0, end).noneMatch(row -> isFooter(block, row))) {
            block.retain(row -> row < end || skip(block, row, "a total or other summary"));
        }
    }

    /** Records a row for the notes, and returns false. */
    private boolean skip(Block block, int row, String role) {
        skipped.merge(role, new Skipped(block.line(row), 1), (old, one) -> new Skipped(old.first, old.count + 1));
        return false;
    }
}
