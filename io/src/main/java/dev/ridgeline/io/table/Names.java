package dev.ridgeline.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Reads one of a table's first rows as if it were the header. */
final class Names {
    private final Block head;
    private final char separator;
    private final int width;
    private final IntPredicate comment;

    /** For data of this width, and a test of whether a row is a comment. */
    Names(Block head, char separator, int width, IntPredicate comment) {
        this.head = head;
        this.separator = separator;
        this.width = width;
        this.comment = comment;
    }

    /** A row's cells as names, one for each place in a row of data. */
    List<String> in(int row) {
        List<String> found = new ArrayList<>(head.rawRow(row).subList(0, head.filledWidth(row)));
        if (separator == ' ') {
            found = joined(row, found);
        }
        if (comment.test(row)) {
            String bare = found.get(0).replaceFirst("^(#+|%+|//)\\s*", "");
            if (bare.isEmpty() && found.size() > width && separator == ' ') {
                found.remove(0);
            } else if (!bare.isEmpty()) {
                found.set(0, bare);
            }
        }
        // R and pandas leave out the cell above the row names.
        if (found.size() == width - 1 && found.size() > 1 && head.width(row) < width && startsWithRowNames()) {
            found.add(0, "");
        }
        while (found.size() < width && (separator == 0 || found.size() < head.width(row)) && separator != ' ') {
            found.add("");
        }
        return found;
    }

    /** In a table aligned by spaces, joins the words of each name: a unit to its quantity, or words one space apart. */
    private List<String> joined(int row, List<String> words) {
        int mark = words.get(0).matches("#+|%+|//") ? 1 : 0;
        List<IntPredicate> rules = List.of(
                c -> words.get(c).matches("\\[.*]|\\(.*\\)"), c -> head.setting(row, c) == Block.AFTER_ONE_SPACE);
        for (IntPredicate continues : words.size() > width + mark ? rules : List.<IntPredicate>of()) {
            List<String> joined = new ArrayList<>(words.subList(0, mark + 1));
            for (int c = mark + 1; c < words.size(); c++) {
                joined.add(continues.test(c) ? joined.remove(joined.size() - 1) + " " + words.get(c) : words.get(c));
            }
            if (joined.size() == width + mark) {
                return joined;
            }
        }
        return words;
    }

    private boolean startsWithRowNames() {
        int last = head.rows() - 1;
        return last > 1
                && IntStream.of(last - 1, last)
                        .allMatch(row -> head.raw(row, 0).matches("\\d+") || Cells.isWord(head.raw(row, 0)))
                && !head.raw(last, 0).equals(head.raw(last - 1, 0));
    }
}
