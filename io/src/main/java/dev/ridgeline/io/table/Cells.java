package dev.ridgeline.io.table;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** What the text of a cell stands for. */
final class Cells {
    /** No value, in a column of any kind. */
    private static final Set<String> ABSENT = Set.of(
            "", "na", "n/a", "nan", "-nan", "<na>", "null", "\\n", "#n/a", "#na", "#div/0!", "#value!", "#ref!",
            "#name?", "#num!", "#null!", "#spill!", "#calc!", "#nv", "#wert!", "#zahl!");

    /** No value among numbers, though a fair name for a level. */
    private static final Set<String> NO_NUMBER =
            Set.of("none", "nil", "missing", "n.a.", "-", "--", "–", "—", "?", ".");

    /** First characters that make a spreadsheet run a cell as a formula. */
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Cells() {}

    /** Na, spelled so, is sodium. */
    static boolean isAbsent(String text) {
        return !text.equals("Na") && ABSENT.contains(unguarded(text).toLowerCase(Locale.ROOT));
    }

    static boolean isMissingNumber(String text) {
        return isAbsent(text.toLowerCase(Locale.ROOT))
                || NO_NUMBER.contains(unguarded(text).toLowerCase(Locale.ROOT));
    }

    /** Whether the text is neither a number nor the lack of one. */
    static boolean isWord(String text) {
        return !Notation.isNumber(text) && !isMissingNumber(text);
    }

    /** The text behind an apostrophe, if a spreadsheet would otherwise run it. */
    static String guarded(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    /** The inverse of {@link #guarded}. */
    static String unguarded(String text) {
        return text.startsWith("'") && needsGuard(text) ? text.substring(1) : text;
    }

    private static boolean needsGuard(String text) {
        int first = 0;
        while (first < text.length() && (text.charAt(first) == '\'' || text.charAt(first) == ' ')) {
            first++;
        }
        return first < text.length() && FORMULA_STARTS.indexOf(text.charAt(first)) >= 0;
    }

    /** A user's text from a cell of the given row. */
    static String text(String raw, long row) {
        requireDecoded(raw, row);
        return unguarded(raw);
    }

    /** Throws if the text shows the marks of bytes that the encoding has no character for. */
    static void requireDecoded(String raw, long row) {
        if (raw.indexOf(0xFFFD) >= 0 || raw.indexOf(0) >= 0) {
            throw new TableException("row " + row + " is not text in the expected encoding; name the file's own with"
                    + " --encoding, such as windows-1252 or UTF-16LE");
        }
    }

    /** The positions of a name among others: those spelled the same or, failing that, the same but for case and spaces. */
    static int[] find(List<String> names, String name) {
        int[] exact = IntStream.range(0, names.size())
                .filter(i -> names.get(i).equals(name.strip()))
                .toArray();
        if (exact.length > 0) {
            return exact;
        }
        String key = key(name);
        return IntStream.range(0, names.size())
                .filter(i -> key(names.get(i)).equals(key))
                .toArray();
    }

    /** The text with each accent joined to its letter; macOS stores them apart. */
    static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** What names that differ only in case, spaces or the form of their letters have in common. */
    static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .strip()
                .replaceAll("\\s+", " ")
                .toLowerCase(Locale.ROOT);
    }

    /** Says why a cell that should hold a number does not. */
    static String whyNoNumber(String text) {
        String cell = TableException.quote(text);
        double point = Notation.POINT.parse(text);
        double comma = Notation.COMMA.parse(text);
        if (Double.isInfinite(point) || Double.isInfinite(comma) || text.matches("(?i)[-+]?(inf|infinity|∞)")) {
            return cell + " is not a finite number; correct it, or empty the cell";
        }
        if (!Double.isNaN(point) && !Double.isNaN(comma)) {
            return cell + " is " + point + " with a decimal point and " + comma
                    + " with a decimal comma; say which with --decimal point or --decimal comma";
        }
        if (Notation.isNumber(text)) {
            return cell + " has a decimal " + (Double.isNaN(point) ? "comma" : "point")
                    + ", unlike the rest; correct it, or give the table's mark with --decimal";
        }
        return cell + " is not a number; correct it, or empty the cell";
    }
}
