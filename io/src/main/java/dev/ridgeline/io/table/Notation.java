package dev.ridgeline.io.table;

import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import tools.jackson.core.io.NumberInput;

/** How a column spells its numbers. The machine's locale plays no part. */
enum Notation {
    /** 1,234.5 */
    POINT('.', ','),
    /** 1.234,5 */
    COMMA(',', '.'),
    /** Either, so that 1,234 and 1.234 have no value. */
    UNSETTLED('\0', '\0');

    /** Characters whose digits always make a whole number below 2^53. */
    private static final int SHORT = 15;

    private static final double[] POWERS =
            DoubleStream.iterate(1, power -> 10 * power).limit(SHORT).toArray();

    private final char mark;
    private final char grouping;

    Notation(char mark, char grouping) {
        this.mark = mark;
        this.grouping = grouping;
    }

    /** Whether some notation reads the text as a number. */
    static boolean isNumber(String text) {
        return !Double.isNaN(POINT.parse(text)) || !Double.isNaN(COMMA.parse(text));
    }

    double parse(String text) {
        return parse(text.toCharArray(), 0, text.length());
    }

    /** The nearest double, or NaN if the text is not a number in this notation. */
    double parse(char[] text, int from, int to) {
        if (this == UNSETTLED) {
            double point = POINT.parse(text, from, to);
            double comma = COMMA.parse(text, from, to);
            return Double.isNaN(point) ? comma : Double.isNaN(comma) || comma == point ? point : Double.NaN;
        }
        double exact = to - from <= SHORT ? parseShort(text, from, to) : Double.NaN;
        return Double.isNaN(exact) ? parseAny(text, from, to) : exact;
    }

    /** Clinger's fast path: a whole number and a power of ten that are both exact have a correctly rounded quotient. */
    private double parseShort(char[] text, int from, int to) {
        int negative = from < to && text[from] == '-' ? 1 : 0;
        int point = -1;
        long digits = 0;
        for (int i = from + negative; i < to; i++) {
            char digit = (char) (text[i] - '0');
            if (digit <= 9) {
                digits = 10 * digits + digit;
            } else if (text[i] == mark && point < 0) {
                point = i;
            } else {
                return Double.NaN;
            }
        }
        if (to - from - negative <= (point < 0 ? 0 : 1)) {
            return Double.NaN;
        }
        return digits / POWERS[point < 0 ? 0 : to - 1 - point] * (1 - 2 * negative);
    }

    private double parseAny(char[] text, int from, int to) {
        boolean plain = isPlain(text, from, to);
        if (plain && this == POINT) {
            return NumberInput.parseDouble(text, from, to - from, true);
        }
        if (!plain && !isDecimal(text, from, to, 'd')) {
            return Dressed.mayBe(text, from, to) ? Dressed.parse(new String(text, from, to - from), this) : Double.NaN;
        }
        char[] respelled = Arrays.copyOfRange(text, from, to);
        for (int i = 0; i < respelled.length; i++) {
            respelled[i] = respelled[i] == mark ? '.' : respelled[i] > '9' ? 'e' : respelled[i];
        }
        return NumberInput.parseDouble(respelled, true);
    }

    /** Whether the text is a sign, digits with at most one decimal mark, and an exponent, and no more. */
    boolean isPlain(char[] text, int from, int to) {
        return isDecimal(text, from, to, 'e');
    }

    private boolean isDecimal(char[] text, int from, int to, char exponent) {
        int start = afterSign(text, from, to);
        int end = afterDigits(text, start, to);
        int digits = end - start;
        if (end < to && text[end] == mark) {
            start = end + 1;
            end = afterDigits(text, start, to);
            digits += end - start;
        }
        if (end < to && (text[end] == exponent || text[end] == Character.toUpperCase(exponent))) {
            start = afterSign(text, end + 1, to);
            end = afterDigits(text, start, to);
            digits = end > start ? digits : 0;
        }
        return digits > 0 && end == to;
    }

    private static int afterSign(char[] text, int at, int to) {
        return at < to && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
    }

    private static int afterDigits(char[] text, int at, int to) {
        int end = at;
        while (end < to && (char) (text[end] - '0') <= 9) {
            end++;
        }
        return end;
    }

    /** Numbers as Fortran prints them and as spreadsheets display them. */
    private static final class Dressed {
        /** No number in a table is longer, and the patterns stay cheap. */
        private static final int LONGEST = 64;

        private static final Pattern NUMBER =
                Pattern.compile("'?(?<open>\\()?(?<sign>[-+])?(?:\\p{Sc}\\h?)?(?<inner>-)?"
                        + "(?<whole>[1-9]\\d{0,2}(?<group>[.,'’\\h])(?:\\d{2,3}\\k<group>)*\\d{3}|\\d*)"
                        + "(?:(?<mark>[.,])(?<fraction>\\d*))?"
                        // Fortran drops the letter from an exponent of three digits.
                        + "(?:[eEdD](?<exponent>[-+]?\\d{1,4})|(?<=[.]\\d{1,40})(?<bare>[-+]\\d{3}))?"
                        + "\\h?(?:(?<percent>%)|\\p{Sc})?(?<minus>-)?(?<close>\\))?");

        /** Rules out most words, dates and times without the cost of a pattern. */
        private static boolean mayBe(char[] text, int from, int to) {
            int dashes = 0;
            for (int i = from; i < to; i++) {
                char c = text[i];
                dashes += c == '-' && i > from ? 1 : 0;
                if (c == ':' || c == '/' || dashes > 1 || (Character.isLetter(c) && "eEdD".indexOf(c) < 0)) {
                    return false;
                }
            }
            return from < to && to - from <= LONGEST;
        }

        static double parse(String text, Notation notation) {
            Matcher parts = NUMBER.matcher(typed(text));
            if (!parts.matches()) {
                return Double.NaN;
            }
            String whole = parts.group("whole");
            String mark = part(parts, "mark");
            String fraction = part(parts, "fraction");
            String group = part(parts, "group");
            if (group.equals(String.valueOf(notation.mark))) {
                // What looked like thousands, as in $1.234, is this notation's fraction.
                if (!mark.isEmpty() || whole.indexOf(notation.mark) != whole.length() - 4) {
                    return Double.NaN;
                }
                fraction = whole.substring(whole.length() - 3);
                whole = whole.substring(0, whole.length() - 4);
            } else if (mark.equals(String.valueOf(notation.grouping))) {
                return Double.NaN;
            }
            String exponent = part(parts, "exponent") + part(parts, "bare");
            String signs = part(parts, "open") + part(parts, "sign") + part(parts, "inner") + part(parts, "minus");
            if ((whole + fraction).isEmpty()
                    || signs.length() > 1
                    || part(parts, "open").length() != part(parts, "close").length()
                    || (!exponent.isEmpty() && !group.isEmpty() && group.charAt(0) != notation.mark)) {
                return Double.NaN;
            }
            int power =
                    (exponent.isEmpty() ? 0 : Integer.parseInt(exponent)) - (parts.group("percent") == null ? 0 : 2);
            String digits = group.isEmpty() ? whole : whole.replace(group, "");
            double size = NumberInput.parseDouble(digits + "." + fraction + "e" + power, true);
            return signs.isEmpty() || signs.equals("+") ? size : -size;
        }

        /** The text with typographic minus signs and full-width characters as a keyboard has them. */
        private static String typed(String text) {
            StringBuilder ascii = new StringBuilder();
            text.chars()
                    .map(c -> c == '−' || c == '–' ? '-' : c >= '！' && c <= '～' ? c - '！' + '!' : c)
                    .forEach(ascii::appendCodePoint);
            return ascii.toString();
        }

        private static String part(Matcher parts, String name) {
            return Objects.requireNonNullElse(parts.group(name), "");
        }
    }
}
