package dev.ridgeline.bench;

import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A table with a row per feature, whose cells list a figure for each size. */
final class Sheet {
    private final Set<String> columns = new LinkedHashSet<>();
    private final Map<String, Map<String, List<String>>> rows = new LinkedHashMap<>();

    /** Adds the next size's figure to a cell; NaN adds nothing but the column. */
    void put(String feature, String column, double figure) {
        columns.add(column);
        if (!Double.isNaN(figure)) {
            String text = figure == Math.rint(figure) && figure < 1e9 ? Long.toString((long) figure) : Words.of(figure);
            rows.computeIfAbsent(feature, key -> new LinkedHashMap<>())
                    .computeIfAbsent(column, key -> new ArrayList<>())
                    .add(text);
        }
    }

    void print(String title) {
        Figures.table(
                title, Stream.concat(Stream.of("Feature"), columns.stream()).toArray(String[]::new));
        rows.forEach((feature, cells) -> Figures.row(Stream.concat(
                        Stream.of(feature),
                        columns.stream().map(column -> String.join(" / ", cells.getOrDefault(column, List.of()))))
                .toArray()));
    }
}
