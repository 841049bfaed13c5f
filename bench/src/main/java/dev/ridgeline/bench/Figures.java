package dev.ridgeline.bench;

import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Prints a benchmark's results as Markdown tables. */
final class Figures {
    private Figures() {}

    /** Starts a table. */
    static void table(String title, String... columns) {
        System.out.println("\n### " + title + "\n");
        row((Object[]) columns);
        System.out.println("|---".repeat(columns.length) + "|");
    }

    /** Prints a row, with fractions to three digits. */
    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells)
                .map(cell -> cell instanceof Double figure ? Words.of(figure) : String.valueOf(cell))
                .collect(Collectors.joining(" | ", "| ", " |")));
    }
}
