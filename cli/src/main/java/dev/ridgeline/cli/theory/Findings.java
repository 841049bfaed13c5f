package dev.ridgeline.cli.theory;

import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.TextTable;
import dev.ridgeline.io.report.Chart;
import dev.ridgeline.io.report.Page;
import dev.ridgeline.model.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A command's results, held once and shown as text, as JSON or on a page. */
public final class Findings {
    /** The width to which paragraphs are wrapped. */
    private static final int COLUMNS = 100;

    private static final Pattern LINE = Pattern.compile("(.{1," + COLUMNS + "}|\\S+)(?: |$)");

    private final String title;
    private final List<String> blocks = new ArrayList<>();
    private final List<Consumer<Page>> parts = new ArrayList<>();
    private final Map<String, Object> figures = new LinkedHashMap<>();

    public Findings(String title) {
        this.title = title;
    }

    /** Adds a paragraph. Each {@code {}} is filled by the next value, spelled as in a table. */
    public Findings say(String template, Object... values) {
        Iterator<Object> next = Arrays.asList(values).iterator();
        String text = Pattern.compile("\\{}")
                .matcher(template)
                .replaceAll(slot -> Matcher.quoteReplacement(spell(next.next())));
        blocks.add(LINE.matcher(text).results().map(line -> line.group(1)).collect(Collectors.joining("\n")));
        parts.add(page -> page.paragraph(text));
        return this;
    }

    /** Adds a table; an empty header is left out. */
    public Findings table(List<String> header, List<? extends List<?>> rows) {
        List<List<String>> cells = rows.stream()
                .map(row -> row.stream().map(Findings::spell).toList())
                .toList();
        blocks.add(TextTable.of(
                Stream.concat(Stream.of(header), cells.stream())
                        .filter(row -> !row.isEmpty())
                        .toList(),
                "  ",
                "   "));
        parts.add(page -> page.table(header, cells));
        return this;
    }

    /** Adds charts, which only a page shows. */
    public Findings charts(Chart... row) {
        parts.add(page -> page.charts(row));
        return this;
    }

    /** Adds alternating names and values, which only JSON shows. */
    public Findings figures(Object... namesAndValues) {
        figures.putAll(Console.object(namesAndValues));
        return this;
    }

    public Map<String, Object> json() {
        return figures;
    }

    public void print(Console console, boolean asJson) {
        if (asJson) {
            console.json(figures);
        } else {
            console.line("%s", title + "\n\n" + String.join("\n\n", blocks));
        }
    }

    /** A page of these findings alone. */
    public Page page() {
        Page page = new Page(title);
        parts.forEach(part -> part.accept(page));
        return page;
    }

    /** Adds these findings to a page, under a heading. */
    public void addTo(Page page) {
        page.heading(title);
        parts.forEach(part -> part.accept(page));
    }

    /** A row of a table. */
    public static List<Object> row(Object... cells) {
        return List.of(cells);
    }

    /** A figure to this many significant digits. */
    public static String digits(double figure, int digits) {
        return String.format(Locale.ROOT, "%." + digits + "g", figure);
    }

    /** A fraction to three digits, a count with commas or, if it is huge, in powers of ten, and anything else as is. */
    public static String spell(Object value) {
        if (value instanceof Double figure) {
            return figure.isNaN() ? "-" : figure.isInfinite() ? "infinite" : Words.of(figure);
        }
        if (value instanceof BigInteger count && count.bitLength() > 40) {
            return String.format(Locale.ROOT, "%.3e", new BigDecimal(count));
        }
        return value instanceof Number count ? String.format(Locale.ROOT, "%,d", count.longValue()) : value.toString();
    }

    /** A count for JSON: a number as long as a double could hold it, and beyond that a string in powers of ten. */
    public static Object count(BigInteger count) {
        return Double.isFinite(count.doubleValue()) ? count : spell(count);
    }
}
