package dev.ridgeline.io.table;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises units of measurement. */
final class Units {
    private static final String SYMBOL =
            "(?:[pnuµμmcdhkMG]?(?:m|g|s|A|K|mol|Hz|N|Pa|J|Wh?|V|F|T|H|Ω|[oO]hm|[lL]|bar|eV|Nm|rad)"
                    + "|°[CF]?|deg[CF]?|C|%|min|hr?|d|days?|yr|sec|t|in|ft|lb[fm]?|psi|ksi|atm|rpm|mph|kn|kt|dB|ppm|hp|USD|EUR|\\p{Sc})"
                    + "(?:\\^?-?\\d|[²³])?";

    private static final Pattern UNIT = Pattern.compile(
            "\\[.*]|\\(.*\\)|(?i:units?:?|(?:milli|kilo)?(?:second|met(?:er|re)|gram|volt|amp|watt|newton|pascal|joule)s?|degrees|percent)|(?:1/)?"
                    + SYMBOL + "(?:[/*·. ]\\(?" + SYMBOL + "\\)?){0,6}");

    private static final Pattern QUANTITY = Pattern.compile("[-+]?\\d[\\d.,]*(?:[eE][-+]?\\d+)?\\h*(.+)");

    private static final Pattern WRAPPED = Pattern.compile("(?:[\\w.]+\\()?\\W{0,3}\\d+[.,]\\d++(?![._-]).*");

    private Units() {}

    /** Whether a row holds units, with perhaps a dash or a 1 for a pure number, and no other number. */
    static boolean isRow(List<String> cells) {
        List<String> telling =
                cells.stream().filter(cell -> !cell.matches("[-–1#]?")).toList();
        if (telling.isEmpty()) {
            return cells.contains("-") || cells.contains("–");
        }
        return telling.stream().noneMatch(Notation::isNumber)
                && 2 * telling.stream().filter(UNIT.asMatchPredicate()).count() > telling.size();
    }

    /** Whether a cell is a number with something around it, as in 12 kg, 3.1±0.2, [4.1] or np.float64(4.1). */
    static boolean isQuantity(String cell) {
        Matcher parts = QUANTITY.matcher(cell);
        return (parts.matches() && UNIT.matcher(parts.group(1)).matches())
                || WRAPPED.matcher(cell).matches();
    }
}
