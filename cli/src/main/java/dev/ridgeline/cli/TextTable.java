package dev.ridgeline.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rows of text in aligned columns. */
public final class TextTable {
    private TextTable() {}

    /** The lines, each after an indent, with a gap between the columns. */
    public static String of(List<List<String>> rows, String indent, String gap) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(c -> rows.stream().mapToInt(row -> width(row.get(c))).max().orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(c -> row.get(c) + " ".repeat(widths[c] - width(row.get(c))))
                        .collect(Collectors.joining(gap, indent, ""))
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    /** A terminal gives an ideograph two columns. */
    private static int width(String text) {
        return text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
    }
}
